# Spanish, translated by a language model. No message puts "de" or "a" before a rule or a unit, whose article would merge with it.

## Lists

list_and = { $others } y { $last }
list_or = { $others } { $last ->
        [8] u
        [11] u
       *[other] o
    } { $last }
list_nor = { $others } ni { $last }
list_of_clauses = { $others }, y { $last }
range = de { $least } a { $most }

## Units

in_grid = { $unit } de la cuadrícula { $grid }
rows = las filas { $numbers }
columns = las columnas { $numbers }
unit_box = la caja { $number }
unit_region = la región { $number }
unit_row = la fila { $number }
unit_column = la columna { $number }
unit_diagonal = la diagonal { $number }
unit_window = la ventana { $number }
unit_group = el grupo { $number }

## Nudges

look_at = Mira { $rule }.
look_at_and = Mira { $rule }, y lo que implica para { $units }.
look_in = Busca { $pattern } en { $units }.
look_around = Busca { $pattern } por { $unit } y sus alrededores.
look_nowhere = Aquí no sirve ninguna técnica; prueba los candidatos de una casilla en { $unit }.
stage_of = Paso { $number } de { $count }: { $heading }
stage_where = Dónde mirar
stage_pattern = El patrón – { $name }
stage_result = { $name } ({ $rating })
which_digit = ¿Qué cifra queda para { $cell }?
which_candidates = ¿Qué candidatos puedes descartar en { $cells }?
shaded_cells = las casillas sombreadas
look_at_digits = Mira dónde hay sitio para { $digits } en { $cells }.
key_to_chain = La cadena toma las marcas rellenas por verdaderas, y las huecas por falsas.
key_to_pivot = La clave está en las marcas cuadradas.

## A step is its reason and its conclusion

step = { $reason }, así que { $conclusion }
placed = { $cell } es { $digit }
ruled_out = { $cells } no { $cells_count ->
        [1] puede
       *[other] pueden
    } ser { $digits }
marked_pattern = los candidatos marcados forman { $pattern }
marked_candidates_go = se eliminan los { $count } candidatos tachados
rule_says = La regla dice: «{ $label }»
since_ruled_out = Aquí cuentan candidatos que ya se han descartado.
since_filled = { $cells } ya { $cells_count ->
        [1] está rellena, pero no era una pista
       *[other] están rellenas, pero no eran pistas
    }.

## Singles, locked candidates, subsets and fish

last_cell = { $cell } es la última casilla vacía en { $unit }
only_place = en { $unit }, solo una casilla admite el { $digit }
only_digit = todos los demás dígitos están descartados en { $cell }
locked = en { $unit }, el { $digit } solo puede ir en { $cells }, lo que no le deja otro lugar en { $other }
then_only_place = { $reason }. Entonces, en { $unit } solo una casilla admite el { $digit }
common_peers = en { $unit }, el { $digit } solo puede ir en { $cells }, y cada una debe ser distinta de { $peers }
naked_set = en { $unit }, { $cells } solo admiten { $digits }, y los agotan
naked_set_by_rule = { $cells } son distintas según { $rule }. Solo admiten { $digits }, y los agotan
hidden_set = en { $unit }, los dígitos { $digits } solo caben en { $cells }, y las ocupan
then_only_cell = { $reason }. Entonces solo una de sus casillas admite el { $digit }
fish = en { $lines }, el { $digit } solo puede ir en { $crossing }, lo que no le deja otro lugar en esas { $kind ->
        [row] filas
       *[other] columnas
    }

## Wings

wing = { $body } solo admiten { $digits }. Si { $tip } no es { $z }, es { $x }; entonces pierden ese dígito y necesitan el { $z }. En ambos casos, { $cells } es { $z }
wing_of_three = el pivote { $pivot } solo puede ser { $digits }. Si es { $x }, { $tip } es { $z }. Si es { $y }, { $other } es { $z }. En todo caso, { $cells } es { $z }
closed_wing = { $body } solo admiten { $digits }, y de { $tied } pierden el que esté en { $tip }. Juntas, estas casillas contienen cada dígito una vez
w_wing = { $cells } solo admiten { $digits }. En { $unit }, el { $x } está en { $places }, y cada uno de esos lugares ve una de las dos, que entonces es { $z }

## Strong links on one digit

strong_link = en { $unit } está en { $one } o, si no, en { $other }
sees = { $one } ve a { $other }
open_links = sigue el { $digit }: { $links }. Como { $joints }, debe estar en { $cells }
closed_links = sigue el { $digit }: { $links }. Como { $joints }, y { $last }, el ciclo lo coloca en un lado de cada unión

## Uniqueness

deadly = si { $cells } solo tuvieran { $pair }, podrían intercambiarse y habría dos soluciones. Por tanto, { $escape }
escape_by_other = { $cells } debe contener otro dígito
escape_by_digit = { $cells } debe ser { $digit }
escape_beside_digit = { $cells } debe contener otro dígito, y la otra hace falta para el { $digit } en { $unit }
escape_into_naked_set = { $cells } debe ser { $extras }, y junto con { $others } agota { $digits } en { $unit }
escape_into_hidden_set = { $cells } solo pueden tomar uno de { $digits }, y en { $unit } los demás deben ocupar { $others }
hidden_rectangle = como el { $digit } no tiene otro lugar en { $units }, si { $corner } fuera { $other }, las dos esquinas vecinas serían { $digit } y { $opposite } sería { $other }, que es justo ese caso
bug = sin el { $digit } en { $cells }, cada casilla vacía tendría dos candidatos y cada dígito dos lugares en cada unidad, y un tablero así nunca tiene solución única. Por tanto, { $one } es { $digit }

## Chains. `is` and `is_not` are their statements, and `because` adds the ground for one

is = { $cells } es { $digits }
is_not = { $cells } no es { $digits }
is_nowhere = no hay ningún { $digit } en { $cells }
because = { $statement } ({ $ground })
ground_statement = pues { $statement }
ground_rule = por { $rule }
ground_last_candidate = su último candidato
ground_last_place = último lugar en { $unit }
ground_set = sin el { $lost }, { $cells } deben contener { $digits }
supposing = si { $premise }, entonces { $rest }
supposing_alone = si { $premise }, se cumple de inmediato
supposing_in_turn = si { $premise }, entonces, por orden, { $rest }
chain_closes = eso cierra un ciclo en el que, de cada dos casillas que comparten un dígito, una debe contenerlo
chain_ends = por tanto, { $first } o { $last }
chain_holds = en cualquier caso, { $cells } es { $digit }
ends_agree = ambos extremos descartan lo mismo, por { $rules }
contradiction = entonces { $cell } es y no es { $digit } a la vez
both_cases_agree = sea o no { $digit } la casilla { $cell }, el resultado es el mismo
candidates_agree = todos los candidatos de { $cell } llevan a lo mismo
places_agree = todos los lugares del { $digit } en { $unit } llevan a lo mismo
trial = aquí ninguna técnica lleva a un dígito. Al probar cada candidato de { $cell }, solo el { $digit } conduce a una solución

## Cages and constraints. A `rule` is a `noun_` message, or a `rule_at`

noun_cage = la jaula
noun_cage_of = la jaula { $target }
noun_neighbours = la regla de vecindad
noun_board = las reglas
rule_at = { $rule } en { $cell }
rule_between = { $rule } entre { $cells }
rule_along = { $rule } de { $first } a { $last }
rule_that = la regla de que { $demand }
sums_in = las sumas en { $units }
by_rule = por { $rule }, { $demand }
knowing = { $claim }. Aquí { $facts }
fact_is = { $cells } { $cells_count ->
        [1] es
       *[other] son
    } { $digit }
fact_only = { $cells } solo { $cells_count ->
        [1] puede
       *[other] pueden
    } ser { $digits }
fact_at_least = { $cells } { $cells_count ->
        [1] debe
       *[other] deben
    } ser al menos { $digit }
fact_at_most = { $cells } { $cells_count ->
        [1] puede
       *[other] pueden
    } ser como mucho { $digit }
knowing_much = { $claim }, y solo algunos dígitos encajan con los candidatos de sus casillas
needs_digits = eso exige { $digits_count ->
        [1] un { $digits } en
       *[other] los dígitos { $digits } entre
    } { $cells }
thermo_place = { $cell } es la casilla { $place } de { $length } en un termómetro
thermo_rises = los dígitos crecen por el termómetro de { $first } a { $last }
cage_total = la jaula en { $cell } suma { $total }
cage_of_one = { $cage } y no tiene más casillas
cage_leaves = { $cage }, lo que deja { $rest }
cage_sets = { $cage }, lo que solo se logra con { $sets }
then_only_sets = { $claim }. Eso solo deja { $sets }
cage_rest = { $cage }, y sus casillas vacías { $rest }
cage_count = { $cage }, con { $count } dígitos distintos
area_total = { $units } { $count ->
        [1] suma
       *[other] suman
    } { $total }
cages_within = sus jaulas suman { $total }
cages_across = las jaulas que cubren todo salvo { $cells } suman { $total }
cages_over = las jaulas que lo cubren todo suman { $total }
sums_total = { $rules } { $rules_count ->
        [1] suma
       *[other] suman
    } { $total }
sums_taken = se resta lo que se sabe por { $rules }
innie = { $area }; { $taken }; queda { $equation }
splits = { $claim }, lo que divide { $rule }
joined_sums = en conjunto, { $rules } dan { $equation }, y los dígitos en { $unit } son distintos
leftovers = en { $lines } hay los mismos dígitos que en { $regions }, y por ello también en las casillas sobrantes: { $inside } coinciden con { $outside }

## What a part of a constraint demands

demand_equal = { $cells } son iguales
demand_less = { $first } es menor que { $last }
demand_not_greater = { $first } no es mayor que { $last }
demand_apart = { $cells } difieren en { $value } o más
demand_same_third = { $cells } son del mismo tercio de los dígitos
demand_other_third = { $cells } son de tercios distintos de los dígitos
demand_same_remainder = { $cells } dejan el mismo resto al dividir entre { $value }
demand_other_remainder = { $cells } dejan restos distintos al dividir entre { $value }
demand_points_at = si { $first } es { $place }, entonces { $last } es { $digit }
demand_pointed_at = { $last } es { $digit } solo si { $first } es { $place }
demand_not_consecutive = { $cells } no son consecutivas
demand_not_double = de { $cells }, ninguna es el doble de la otra
demand_not_five_or_ten = { $cells } no suman 5 ni 10
demand_digits = { $cell } es { $digits }
demand_equation = { $equation }
demand_each_third = { $cells } tienen un dígito bajo, uno medio y uno alto
demand_something = solo algunos dígitos caben en las casillas de { $first } a { $last }

## What follows from a supposition through a few rules, and the dead end that it comes to

class_low = bajo
class_middle = medio
class_high = alto
class_odd = impar
class_even = par
ground_class_count = { $unit } tiene { $digits } una vez cada uno
ground_unit = { $unit } tiene cada dígito una vez
dead_end_rule = entonces no hay forma de cumplir { $rule }
dead_end_neighbour = entonces toda forma de cumplir { $rule } deja sin dígitos a { $cells }
dead_end_cell = entonces { $cell } se queda sin dígitos
dead_end_twice = entonces { $cells } son ambas { $digit }, aunque deben ser distintas
dead_end_digit = entonces { $unit } no tiene lugar para el { $digit }
dead_end_crowded = entonces, en { $unit }, { $cells } solo tienen { $digits } entre todas
dead_end_homeless = entonces, en { $unit }, los dígitos { $digits } solo caben en { $cells }
suppose = supón que { $premise }
through_rules = supón que { $premise }, y sigue { $rules }
rules_in_shade = las reglas por las casillas resaltadas
leaves_cases = si { $premise }, las reglas solo dejan { $digits } para { $cell }
in_case = sigue el { $digit } desde ahí, y { $ending }

## A puzzle in words. An `in_full_` message states a rule for a reader who has no picture

board_in_words = El tablero tiene { $rows } filas y { $columns } columnas. Cada casilla se nombra por su posición: r1c2 está en la fila 1 desde arriba y en la columna 2 desde la izquierda.
lines_and_listed_regions = fila, columna y región
symbols_in_words = En ese orden, los símbolos valen como los dígitos de 1 a { $highest }.
gaps_in_words = Un hueco no está en ninguna cuadrícula y no lleva dígito.
boxes_in_words = Las cajas tienen { $rows } casillas de alto y { $columns } de ancho. De esquina a esquina, son { $boxes }.
candidates_in_words = { $digits_count ->
        [0] { $cell } no tiene candidatos.
       *[other] { $cell } aún puede ser { $digits }.
    }
unit_in_words = Ningún dígito se repite en { $unit }, que consta de { $cells }.
exempt_pairs = Esa regla no rige para { $pairs_count ->
        [1] la pareja
       *[other] las parejas
    } { $pairs }.
on_loop = { $clause } (esta línea es un circuito cerrado: su primera casilla cuenta una vez, y la regla sigue más allá de ella)
in_full_anti_knight = Dos casillas son distintas si están a un salto de caballo: dos filas y una columna, o una fila y dos columnas.
in_full_anti_king = Dos casillas son distintas si comparten un lado o una esquina.
in_full_non_consecutive = Dos casillas que comparten un lado nunca difieren exactamente en 1.
in_full_non_ratio = De dos casillas que comparten un lado, ninguna es el doble de la otra.
in_full_non_xv = Dos casillas que comparten un lado nunca suman 5 ni 10.
in_full_global_entropy = Cada cuadrado de 2×2 casillas tiene un dígito bajo ({ $low }), uno medio ({ $middle }) y uno alto ({ $high }).
in_full_digits = { $cells } { $cells_count ->
        [1] es
       *[other] son, cada una,
    } { $choice }
in_full_odd = { $cells } { $cells_count ->
        [1] es impar
       *[other] son impares
    }
in_full_even = { $cells } { $cells_count ->
        [1] es par
       *[other] son pares
    }
in_full_quad = los dígitos de { $cells } incluyen { $digits }
in_full_sum = { $terms_count ->
        [1] { $terms } es { $value }
       *[other] { $terms } suman { $value }
    }
in_full_product = { $cells_count ->
        [1] { $cells } es { $value }
       *[other] el producto de { $cells } es { $value }
    }
in_full_arrow = { $bulb_count ->
        [1] { $bulb } vale
       *[other] { $bulb }, leídas en este orden como un número decimal, valen
    } { $rest_count ->
        [1] lo mismo que
       *[other] la suma de
    } { $rest }
in_full_region_sum = si la línea { $cells } se corta cada vez que pasa a otra caja o región, todos sus tramos suman lo mismo
in_full_thermo = a lo largo de { $cells }, cada dígito es mayor que el anterior
in_full_slow_thermo = a lo largo de { $cells }, ningún dígito es menor que el anterior
in_full_entropic = a lo largo de { $cells }, dos casillas a uno o dos pasos nunca son ambas bajas ({ $low }), ambas medias ({ $middle }) ni ambas altas ({ $high })
in_full_modular = a lo largo de { $cells }, dos casillas a menos de { $value } pasos dejan restos distintos al dividir entre { $value }
in_full_sandwich = { $cells } incluyen un { $lowest } y un { $highest }, y los dígitos que en este orden quedan entre ambos suman { $value }
in_full_x_sum = si { $first } es X, los primeros X dígitos a lo largo de { $cells } suman { $value }
in_full_skyscraper = a lo largo de { $cells }, el número de dígitos mayores que todos los anteriores, contando el primero, es { $value }
in_full_hidden_skyscraper = a lo largo de { $cells }, el primer dígito menor que alguno anterior es { $value }
in_full_lunchbox = { $cells } son distintas, y los dígitos que en este orden quedan entre el menor y el mayor suman { $value }
in_full_pattern = los dígitos de { $cells }, leídos en este orden, siguen entera la expresión regular «{ $pattern }»

## Pictures

legend_units = Cada { $units } contiene los dígitos { $digits }, una vez cada uno.
legend_short_units = Cada casilla contiene uno de los dígitos { $digits }. En cada { $units }, los dígitos son distintos.
legend_layout = Las cuadrículas de 9×9 empiezan en { $corners }. En todas, cada { $units } contiene los dígitos { $digits }, una vez cada uno.
legend_samurai = En cada una de las cinco cuadrículas de 9×9, cada fila, columna y caja contiene los dígitos { $digits }, una vez cada uno.
lines_alone = fila y columna
lines_and_boxes = fila, columna y caja
lines_and_regions = fila, columna y región delimitada
legend_cages = Los dígitos de una jaula de borde discontinuo son distintos y suman el número de su esquina.
legend_bare_cages = Los dígitos de una jaula de borde discontinuo sin número son distintos.
legend_signed_cages = Los dígitos de una jaula con signo dan su número con ese signo. Pueden repetirse si las demás reglas lo permiten.
all_dots = Están todos los puntos posibles.
some_dots = No están todos los puntos posibles.
some_numerals = No están todas las X y V posibles.
cage_in_words = { $cells } son distintas y suman { $total }
row_in_words = Fila { $number }: { $cells }.
blank = vacía
gap = hueco
entered = { $digit } (introducido)
not_drawn = Sin dibujar: { $detail }.
one_of_several = Esta es una de varias soluciones.
untitled = Sudoku de { $size }
puzzle = Sudoku
solution = Solución
by = por { $author }
solution_page = Solución en la página { $page }
level_easy = Fácil
level_medium = Medio
level_hard = Difícil
level_diabolical = Diabólico
other_kind = Variante de sudoku
kind_killer = Killer
kind_jigsaw = Irregular
kind_diagonals = Sudoku X
kind_windows = Windoku
kind_anti_knight = Anticaballo
kind_anti_king = Antirrey
kind_thermo = Termómetros
kind_arrow = Flechas
kind_kropki = Kropki
kind_sandwich = Sándwich
kind_xv = XV
kind_whisper = Susurros
kind_renban = Renban
kind_little_killer = Little Killer
kind_strict_kropki = Kropki estricto
kind_calcudoku = Calcudoku
kind_futoshiki = Futoshiki
kind_samurai = Samurái
many_tuples = una de las { $count } combinaciones de una tabla

## Techniques: the name of each, and what a nudge says to look for

name_hidden_single = Único oculto
sought_hidden_single = un único oculto
name_direct_pointing = Candidatos apuntadores directos
sought_direct_pointing = candidatos apuntadores que dejen un único
name_direct_hidden_pair = Pareja oculta directa
sought_direct_hidden_pair = una pareja oculta directa
name_naked_single = Único desnudo
sought_naked_single = un único desnudo
name_direct_hidden_triple = Trío oculto directo
sought_direct_hidden_triple = un trío oculto directo
name_pointing = Candidatos apuntadores
sought_pointing = candidatos apuntadores
name_claiming = Reducción línea-caja
sought_claiming = una reducción línea-caja
name_naked_pair = Pareja desnuda
sought_naked_pair = una pareja desnuda
name_x_wing = X-Wing
sought_x_wing = un X-Wing
name_hidden_pair = Pareja oculta
sought_hidden_pair = una pareja oculta
name_naked_triple = Trío desnudo
sought_naked_triple = un trío desnudo
name_swordfish = Pez espada
sought_swordfish = un pez espada
name_hidden_triple = Trío oculto
sought_hidden_triple = un trío oculto
name_skyscraper = Rascacielos
sought_skyscraper = un rascacielos
name_two_string_kite = Cometa de dos cuerdas
sought_two_string_kite = una cometa de dos cuerdas
name_turbot_fish = Turbot Fish
sought_turbot_fish = un Turbot Fish
name_xy_wing = XY-Wing
sought_xy_wing = un XY-Wing
name_grouped_strong_links = Enlaces fuertes agrupados
sought_grouped_strong_links = dos enlaces fuertes agrupados
name_xyz_wing = XYZ-Wing
sought_xyz_wing = un XYZ-Wing
name_unique_rectangle = Rectángulo único
sought_unique_rectangle = un rectángulo único
name_unique_loop = Ciclo único
sought_unique_loop = un ciclo único
name_naked_quad = Cuarteto desnudo
sought_naked_quad = un cuarteto desnudo
name_jellyfish = Medusa
sought_jellyfish = una medusa
name_hidden_quad = Cuarteto oculto
sought_hidden_quad = un cuarteto oculto
name_three_strong_links = Tres enlaces fuertes
sought_three_strong_links = tres enlaces fuertes
name_wxyz_wing = WXYZ-Wing
sought_wxyz_wing = un WXYZ-Wing
name_bug = Tumba universal bivalor
sought_bug = una tumba universal bivalor
name_four_strong_links = Cuatro enlaces fuertes
sought_four_strong_links = cuatro enlaces fuertes
name_vwxyz_wing = VWXYZ-Wing
sought_vwxyz_wing = un VWXYZ-Wing
name_uvwxyz_wing = UVWXYZ-Wing
sought_uvwxyz_wing = un UVWXYZ-Wing
name_x_cycle = Ciclo X
sought_x_cycle = un ciclo X
name_y_cycle = Ciclo Y
sought_y_cycle = un ciclo Y
name_x_chain = Cadena X
sought_x_chain = una cadena X
name_xy_cycle = Ciclo XY
sought_xy_cycle = un ciclo XY
name_forcing_chain = Cadena forzada
sought_forcing_chain = una cadena forzada
name_nishio = Cadena Nishio
sought_nishio = una cadena Nishio
name_cell_forcing_chain = Cadena forzada por casilla
sought_cell_forcing_chain = una cadena forzada por casilla
name_region_forcing_chain = Cadena forzada por unidad
sought_region_forcing_chain = una cadena forzada por unidad
name_dynamic_chain = Cadena forzada dinámica
sought_dynamic_chain = una cadena forzada dinámica
name_trial = Ensayo y error
sought_trial = una casilla que probar
name_common_peers = Vecinas comunes
sought_common_peers = un dígito cuyos lugares vean todos la misma casilla
name_forced_by_rule = Dígito forzado por una regla
sought_forced_by_rule = un dígito forzado por una regla
name_rule_limit = Límite de una regla
sought_rule_limit = dígitos que una regla prohíba
name_rule_fit = Ajuste a una regla
sought_rule_fit = candidatos que no encajen en una regla
name_rule_digit = Dígito que exige una regla
sought_rule_digit = un dígito que una regla exija
name_last_in_cage = Última casilla de una jaula
sought_last_in_cage = la última casilla de una jaula
name_cage_combination = Combinación de jaula
sought_cage_combination = una jaula con pocas combinaciones
name_cage_digit = Dígito que exige una jaula
sought_cage_digit = un dígito que una jaula exija
name_split_cage = Jaula dividida
sought_split_cage = una jaula que se pueda dividir
name_innie = Casilla interior
sought_innie = una casilla interior
name_outie = Casilla exterior
sought_outie = una casilla exterior
name_innie_outie = Casillas interior y exterior
sought_innie_outie = una casilla interior y una exterior
name_w_wing = W-Wing
sought_w_wing = un W-Wing
name_hidden_rectangle = Rectángulo oculto
sought_hidden_rectangle = un rectángulo oculto
name_grouped_chain = Cadena agrupada
sought_grouped_chain = una cadena agrupada
name_als_xz = ALS-XZ
sought_als_xz = un ALS-XZ
name_als_xy_wing = ALS-XY-Wing
sought_als_xy_wing = un ALS-XY-Wing
name_als_chain = Cadena ALS
sought_als_chain = una cadena ALS
name_leftovers = Ley de los sobrantes
sought_leftovers = casillas que las regiones dejen sobrantes
name_joined_sums = Sumas en una unidad
sought_joined_sums = sumas que compartan unidad
name_digit_classes = Clases de dígitos
sought_digit_classes = dígitos bajos y altos, o pares e impares
name_rule_clash = Choque con una regla
sought_rule_clash = un dígito que choque con una regla
name_linked_rules = Reglas enlazadas
sought_linked_rules = reglas que se afecten entre sí
name_marked_single = Único anotado
sought_marked_single = una casilla con una sola anotación
name_supposition = Suposición
sought_supposition = un dígito que lleve a un callejón sin salida
name_cases = Suposición por casos
sought_cases = un dígito que deje sin salida a otra casilla

## Constraints: what a hint calls one, what it demands, and the legend of each way to draw it

noun_group = el grupo
statement_group = { $cells } son distintas
legend_group = Los dígitos de una zona sombreada son distintos.
legend_diagonal_group = Los dígitos de una diagonal marcada son distintos.
noun_same = el conjunto de casillas iguales
statement_same = { $cells } son iguales
legend_same = Las figuras sombreadas con la misma letra tienen los mismos dígitos en las mismas posiciones.
noun_digits = la lista de candidatos
statement_digits = { $cells }: { $choice }
legend_digits = Una casilla con dígitos pequeños contiene uno de ellos.
noun_odd = la casilla impar
statement_odd = { $cells }: impar
legend_odd = Un círculo gris contiene un dígito impar.
noun_even = la casilla par
statement_even = { $cells }: par
legend_even = Un cuadrado gris contiene un dígito par.
noun_quad = el cuádruple
statement_quad = { $cells } contienen { $digits }
legend_quad = Los dígitos de un círculo en una esquina están en las cuatro casillas que lo rodean.
noun_same_set = el conjunto de dígitos iguales
statement_same_set = { $runs } contienen los mismos dígitos, en cualquier orden
noun_counting_circles = los círculos contadores
statement_counting_circles = un dígito X que aparece en { $cells } aparece allí exactamente X veces
legend_counting_circles = Un dígito en un círculo doble indica cuántos de esos círculos lo contienen.
noun_greater = la desigualdad
statement_greater = { $first } es mayor que { $last }
legend_greater = Un signo entre dos casillas apunta al dígito menor.
noun_difference = el punto blanco
statement_difference = { $cells } difieren en { $value }
legend_difference = Los dígitos separados por un punto blanco difieren en 1.
legend_numbered_difference = Los dígitos separados por un punto blanco numerado difieren en su número.
noun_ratio = el punto negro
statement_ratio = de { $cells }, una es { $value ->
        [2] el doble de
       *[other] { $value } veces
    } la otra
legend_ratio = De dos dígitos separados por un punto negro, uno es el doble del otro.
legend_numbered_ratio = De dos dígitos separados por un punto negro numerado, uno es el otro por su número.
noun_xv = la X o V
mark_x = la X
mark_v = la V
statement_xv = { $cells } suman { $value }
legend_xv = Los dígitos separados por una V suman 5, y por una X, 10.
noun_sum = la suma
statement_sum = { $terms } suman { $value }
legend_sum = Los dígitos de un contorno punteado suman su número, y pueden repetirse.
noun_little_killer = el little killer
statement_little_killer = { $cells } suman { $value }
legend_little_killer = Un número con flecha es la suma de la diagonal que señala. Los dígitos pueden repetirse en ella.
noun_arrow = la flecha
statement_arrow = el número en { $bulb } es la suma de { $rest }
legend_arrow = Los dígitos de una flecha suman el dígito de su círculo.
legend_pill = Los dígitos de una flecha que sale de un óvalo suman su número, leído hacia la derecha o hacia abajo.
noun_region_sum = la línea de sumas por región
statement_region_sum = a lo largo de { $cells }, cada paso por una caja suma lo mismo
legend_region_sum = Esta línea suma lo mismo en cada caja que atraviesa.
line_region_sum = Línea azul claro
noun_zipper = la línea de cremallera
statement_zipper = a lo largo de { $cells }, las parejas equidistantes del centro suman lo mismo, que es el dígito central si lo hay
legend_zipper = En esta línea, los dígitos equidistantes del centro suman lo mismo, que es el dígito central si lo hay.
line_zipper = Línea morada
noun_product = el producto
statement_product = el producto de { $cells } es { $value }
legend_product = El producto de los dígitos de un contorno punteado con × es su número, y pueden repetirse.
noun_double_arrow = la flecha doble
statement_double_arrow = { $first } y { $last } suman lo mismo que { $inner }
legend_double_arrow = Los dígitos de una línea con dos puntas suman lo mismo que los de sus dos círculos.
noun_sum_line = la línea de sumas
statement_sum_line = { $cells } se pueden dividir en tramos que suman { $value } cada uno
legend_sum_line = Esta línea se puede dividir en tramos que suman 10 cada uno.
line_sum_line = Línea marrón
legend_numbered_sum_line = Esta línea se puede dividir en tramos que suman su número cada uno.
noun_thermo = el termómetro
statement_thermo = { $cells } crecen
legend_thermo = Los dígitos crecen a lo largo de un termómetro, desde su bulbo.
noun_slow_thermo = el termómetro lento
statement_slow_thermo = { $cells } nunca decrecen
legend_slow_thermo = Los dígitos nunca decrecen en un termómetro de bulbo hueco.
noun_whisper = la línea de susurros
statement_whisper = a lo largo de { $cells }, las vecinas difieren en { $value } o más
legend_whisper = Los dígitos vecinos de esta línea difieren en { $value } o más.
line_whisper = Línea verde
legend_numbered_whisper = Si esta línea lleva un número, sus dígitos vecinos difieren en ese número o más.
noun_renban = la línea renban
statement_renban = { $cells } contienen dígitos consecutivos, en cualquier orden
legend_renban = Esta línea contiene dígitos consecutivos, en cualquier orden.
line_renban = Línea lila
noun_palindrome = el palíndromo
statement_palindrome = { $cells } se leen igual desde ambos extremos
legend_palindrome = Esta línea se lee igual desde ambos extremos.
line_palindrome = Línea gris claro
noun_between = la línea intermedia
statement_between = de { $cells }, las interiores están estrictamente entre la primera y la última
legend_between = Los dígitos de una línea entre dos círculos están estrictamente entre los de los círculos.
noun_entropic = la línea entrópica
statement_entropic = a lo largo de { $cells }, tres seguidas son siempre un dígito bajo, uno medio y uno alto{ $thirds }
legend_entropic = Tres dígitos seguidos de esta línea son siempre uno bajo, uno medio y uno alto{ $thirds }.
line_entropic = Línea naranja
noun_modular = la línea modular
statement_modular = a lo largo de { $cells }, { $value } seguidas dejan siempre restos distintos al dividir entre { $value }
legend_modular = Tres dígitos seguidos de esta línea dejan siempre restos distintos al dividir entre 3.
line_modular = Línea verde azulado
legend_numbered_modular = En esta línea con un número N, N dígitos seguidos dejan siempre restos distintos al dividir entre N.
noun_lockout = la línea de exclusión
statement_lockout = de { $cells }, los extremos difieren en { $value } o más, y las demás son menores o mayores que ambos
legend_lockout = Los dos rombos de una línea difieren en { $value } o más. Sus otros dígitos son menores o mayores que ambos.
legend_numbered_lockout = Los dos rombos de una línea difieren en su número o más. Sus otros dígitos son menores o mayores que ambos.
noun_nabner = la línea nabner
statement_nabner = entre { $cells } no hay dos iguales ni consecutivas
legend_nabner = En esta línea no hay dos dígitos iguales ni consecutivos.
line_nabner = Línea amarilla
noun_sequence = la línea de progresión
statement_sequence = { $cells } crecen o decrecen con un paso fijo, que puede ser 0
legend_sequence = En esta línea los dígitos crecen o decrecen con un paso fijo, que puede ser 0.
line_sequence = Línea gris oscuro
noun_sandwich = el sándwich
statement_sandwich = de { $first } a { $last }, los dígitos entre el { $lowest } y el { $highest } suman { $value }
legend_sandwich = Un número simple en el margen es la suma de los dígitos entre el { $lowest } y el { $highest } de su fila o columna.
noun_x_sum = la suma X
statement_x_sum = de { $first } hacia { $last }, los primeros X dígitos suman { $value }, donde X es el primero
legend_x_sum = Un número en un círculo en el margen es la suma de los primeros X dígitos desde su lado, donde X es el primero.
noun_skyscraper = la pista de rascacielos
statement_skyscraper = de { $first } a { $last }, { $value } dígitos son mayores que todos los anteriores
legend_skyscraper = Un número en un recuadro en el margen cuenta, desde su lado, los dígitos mayores que todos los anteriores.
noun_hidden_skyscraper = la pista de rascacielos oculto
statement_hidden_skyscraper = de { $first } a { $last }, el primer dígito menor que alguno anterior es { $value }
legend_hidden_skyscraper = Un número en un rombo en el margen es el primer dígito, desde su lado, menor que alguno anterior.
noun_lunchbox = la fiambrera
statement_lunchbox = a lo largo de { $cells }, los dígitos situados entre el menor y el mayor suman { $value }
legend_lunchbox = Los dígitos de esta banda son distintos, y los situados entre el menor y el mayor suman su número.
line_lunchbox = Línea beis
noun_index = el índice
statement_index = si { $first } es X, la X-ésima de { $rest } es { $value }
legend_column_index = Una casilla sombreada con ↔ indica en qué columna de su fila está el número de su propia columna.
legend_row_index = Una casilla sombreada con ↕ indica en qué fila de su columna está el número de su propia fila.
legend_box_index = Una casilla sombreada con # indica en qué posición de su caja, en orden de lectura, está el número de su propia posición.
legend_numbered_room = Un número bajo un tejado en el margen es el X-ésimo dígito desde su lado, donde X es el primero.
noun_table = la tabla
statement_table = { $cells } contienen, en este orden, { $tuples }
noun_pattern = el patrón
statement_pattern = { $cells }, leídas en este orden, siguen el patrón «{ $pattern }»
noun_count = el recuento
statement_count = de { $cells }, exactamente { $value } deben contener { $choice }
noun_any = la elección de reglas
statement_any = o bien { $alternatives }

## The legends of other rules

legend_calcudoku = Los dígitos de una jaula de borde grueso dan su número con su signo. Pueden repetirse, pero no en una fila ni en una columna.
legend_diagonals = Cada una de las dos diagonales principales contiene cada dígito una vez.
legend_windows = Cada ventana sombreada contiene cada dígito una vez.
legend_anti_knight = Las casillas a un salto de caballo son distintas.
legend_anti_king = Las casillas que se tocan, aunque sea por una esquina, son distintas.
legend_disjoint_groups = Las casillas en la misma posición de sus cajas son distintas.
legend_non_consecutive = Dos dígitos contiguos sin punto nunca son consecutivos.
legend_non_ratio = De dos dígitos contiguos sin punto, ninguno es el doble del otro.
legend_non_xv = Dos dígitos contiguos sin X ni V nunca suman 5 ni 10.
legend_global_entropy = Cada cuadrado de 2×2 casillas tiene un dígito bajo, uno medio y uno alto.
