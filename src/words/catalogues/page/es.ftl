# The playground in Spanish, translated by a language model. No message puts "de" or "a" before a $rule, whose article would merge with it.

## The frame of the page

page_title = Zona de juego de sudokud
tagline = Resuelve, revisa, explica y crea sudokus por HTTP.
pages = Páginas
language = Idioma
api_docs = Guía API
last_request = La última petición
copy = Copiar
copy_as = Copiar como { $form }
shown_as = Como { $form }
copied = Copiado
not_copied = No se puede
more_items = { $count } más

## The board and its controls

board = Tablero
sudoku_board = Tablero de sudoku
zoom = Zoom
edit_clues = Editar datos
digits = Dígitos
erase = Borrar
undo = Deshacer
redo = Rehacer
pencil = Lápiz
pencil_tip = Los dígitos ponen y quitan anotaciones
candidates = Candidatos
candidates_tip = Muestra, en lugar de tus anotaciones, los dígitos que las reglas dejan en cada casilla
rules = Reglas
keys = Las flechas mueven, los dígitos rellenan, Supr borra, Intro activa el lápiz, Ctrl+Z deshace y Esc vuelve al tablero.
two_figures = Para 12, teclea 1 y 2, o C.

## Captions

loading = Cargando…
no_puzzle = Sin sudoku
shared_puzzle = Sudoku compartido
your_puzzle = Tu sudoku
title_classic = { $size }, { $level }
title_variant = { $variant } { $size }, { $level }
title_layout = { $variant }, { $level }
title_practice = Práctica: { $technique }
title_done = { $title }, hecho ✓
title_by = { $title }, por { $author }

## The buttons beside the board

questions = Preguntas
reply = Respuesta
notes = Notas sobre cómo se leyó el sudoku
solve = Resolver
hint = Pista
check = Revisar
rate = Nivel
explain = Explicar
previous = Anterior
next = Siguiente
apply = Aplicar
close = Cerrar
place_among_steps = Posición entre los pasos
restart = Reiniciar
print = Imprimir
copy_link = Copiar enlace
more_hints = Más pistas
cell_hint = Pista para la casilla elegida
for_setter = Para autores
count_solutions_button = Contar soluciones
steps_so_far = Pasos hasta ahora
clue_kind = Tipo de dato que sugerir
given_digits = Dígitos dados
suggest_clues = Sugerir datos
title = Título
author = Autor
spare_clues = Datos sobrantes
sudokupad_link = Enlace SudokuPad

## Getting a puzzle

new_puzzle = Nuevo sudoku
size = Tamaño
level = Nivel
level_beginner = Inicial
variant = Variante
generate = Generar
blank = En blanco
paste_label = O pega uno: una línea, filas, una cuadrícula con marco, CSV, JSON o un enlace de SudokuPad, Sudoku Maker o f-puzzles
load = Cargar
examples = Ejemplos
no_examples = No se pudieron cargar los ejemplos. Recarga la página.
example_killer = Killer
example_jigsaw = Irregular
example_diagonals = Diagonales
example_windoku = Windoku
example_anti_knight = Anticaballo
example_anti_king = Antirrey
example_lines_and_dots = Líneas y puntos
example_tall_boxes = Cajas altas
example_needs_an_x_wing = Necesita un X-Wing
example_no_solution = Sin solución
example_several_solutions = Varias soluciones
variant_classic = Clásico
variant_killer = Killer
variant_jigsaw = Irregular
variant_diagonals = Diagonal
variant_windows = Windoku
variant_anti_knight = Anticaballo
variant_anti_king = Antirrey
variant_thermo = Termómetros
variant_arrow = Flechas
variant_kropki = Kropki
variant_sandwich = Sándwich
variant_xv = XV
variant_whisper = Susurros
variant_renban = Renban
variant_little_killer = Little killer
variant_strict_kropki = Kropki estricto
variant_calcudoku = Calcudoku
variant_futoshiki = Futoshiki
variant_samurai = Samurái
too_rare = Se acabó el tiempo buscando un sudoku de este tipo ({ $title }). Prueba otra vez o elige otro.
cannot_draw = Aquí no se pueden dibujar las jaulas, líneas, marcas o regiones de esta variante. Créalo en Sudoku Maker o f-puzzles y pega su enlace.

## Pasting

nothing_to_load = Nada que cargar
paste_first = Primero pega o escribe un sudoku en el cuadro.
several_puzzles = Aquí hay { $count } sudokus
one_at_a_time = En el tablero solo cabe uno a la vez.
open_first = Abrir el primero
partly_read = No se puede leer todo
first_can_open = Puedes abrir el primer sudoku legible.
read_as_size = Leerlo como { $size }
read_as_hexadecimal = Leer de 0 a F como de 1 a 16
read_by_size_menu = Se leyó como { $size }, según el menú Tamaño.
givens_and_entries = Los `givens` son los datos, y las demás casillas llenas son tus entradas.

## Links of the playground

damaged_entries = Las entradas de este enlace están dañadas.
damaged_marks = Las anotaciones de este enlace están dañadas.
damaged_rules = Las reglas de este enlace están dañadas.
damaged_clues = Los datos de este enlace están dañados.
strikes_hidden = Marca «Candidatos» para ver cuáles se tacharon en este enlace.

## Practice

practise_technique = Practicar una técnica
technique = Técnica
practise = Practicar
practise_another = Practicar otra vez
practice_find = Busca: { $technique }
practice_strike = Tacha los candidatos que descarta: marca «Lápiz» y teclea cada uno en su casilla. «Pista» muestra dónde.
practice_place = Escribe el dígito que resulta. «Pista» muestra dónde.
practice_so_far = Llevas { $found } de { $total }.
practice_not_done = No hay errores, pero aún falta el paso que muestra «Pista».
practice_spoilt = Tienes su resultado, pero hay otro error. «Revisar» dice cuál.
practice_done = Hecho: { $technique }
practice_struck = Ya están tachados todos los candidatos que descarta. Puedes seguir jugando.
practice_placed = Ese dígito es correcto. Puedes seguir jugando.
practice_gone = La técnica de este enlace no es el siguiente paso, así que se abre como una partida normal.

## A sheet to print

sheet_to_print = Una hoja para imprimir, del tipo de arriba
puzzles = Sudokus
per_page = Por página
solutions = Soluciones
none = Ninguna
to_a_page = { $count } por página
paper = Papel
a4_or_letter = A4 o Letter
six_by_nine = 6×9 pulgadas
page_numbers = Números de página
make_sheet = Crear la hoja
sheet_ready = La hoja de { $count } sudokus está lista
sheet_opens = Se abre en otra pestaña, para imprimirla o guardarla.
open_sheet = Abrir la hoja
sheet_withdrawn = La hoja tenía otros sudokus que los elegidos ahora. Créala de nuevo.

## Waiting for the server

task_solving = Resolver
task_checking = Revisar
task_rating = Valorar
task_hinting = Buscar una pista
task_explaining = Explicar
task_counting = Contar las soluciones
task_suggesting = Buscar datos que añadir
task_sparing = Buscar datos sobrantes
task_linking = Crear el enlace
task_changing = Cambiar las reglas
task_generating = Generar
task_clearing = Vaciar el tablero
task_reading = Leer el sudoku
task_opening = Abrir el enlace
task_example = Abrir el ejemplo
task_printing = Crear la hoja
task_translating = Traducir
task_running = { $task }…
task_failed = { $task }: ha fallado
task_stopped = «{ $task }» se detuvo porque el tablero cambió.
waiting = Esperando al servidor.
waiting_for_check = Esperando a que el servidor revise el tablero…
cancel = Cancelar
try_again = Reintentar
no_puzzle_open = No hay ningún sudoku abierto
not_checked = No se revisó el tablero
play_on = Puedes seguir jugando.

## The state of the board

count_clues = { $count } { $count ->
        [one] dato
       *[other] datos
    }
count_givens = { $count } { $count ->
        [one] dígito dado
       *[other] dígitos dados
    }
count_cages = { $count } { $count ->
        [one] jaula
       *[other] jaulas
    }
count_other_clues = { $count } { $count ->
        [one] dato
       *[other] datos
    } más
count_cells = { $count } casillas
empty_grid = Un tablero vacío
playing_advice = Rellena el tablero o pide una pista.
editing_advice = Lo que teclees cambia los datos. Desmarca «Editar datos» para jugar.
finished = Terminado
won = Todas las casillas están llenas y no se incumple ninguna regla.
won_as_read = Todas las casillas están llenas y se cumplen las reglas leídas. La que se omitió no se revisó.
a_rule_is_broken = Se incumple una regla
clues_break_rule = Los datos incumplen una regla
check_repairs = «Revisar» busca un arreglo.

## Rules and conflicts

digit_in_cell = { $digit } en { $cell }
rule_with_clue = { $rule } ({ $clue })
rule_numbered = { $rule }, n.º { $number }
letter_v = la V
letter_x = la X
rule_broken = Lo que hay en { $cells } no encaja con { $rule }.
digit_repeats = El dígito { $digit } se repite { $place }: { $cells }.
repeat_row = en la fila { $row }
repeat_column = en la columna { $column }
repeat_box = en una caja
repeat_region = en una región
repeat_window = en una ventana
repeat_diagonal = en una diagonal
repeat_anti_knight = a un salto de caballo
repeat_anti_king = en casillas que se tocan
repeat_disjoint_groups = en el mismo lugar de sus cajas
repeat_in_rule = en { $rule }
more_conflicts = En el tablero { $count ->
        [one] se ve
       *[other] se ven
    } { $count } más.
flag_diagonals = las diagonales
flag_windows = las ventanas sombreadas
flag_anti_knight = la regla del caballo
flag_anti_king = la regla del rey
flag_disjoint_groups = la regla de los mismos lugares de las cajas
flag_non_consecutive = la regla contra vecinos consecutivos
flag_non_ratio = la regla contra el doble de un vecino
flag_non_xv = la regla contra vecinos que suman 5 o 10
flag_global_entropy = la regla de los cuadrados de 2×2

## What a move has done, or why it did nothing

editing_on = «Editar datos» está activado.
editing_off = «Editar datos» está desactivado, para que puedas jugar.
candidates_on = «Candidatos» está activado.
revealed_dropped = Se quitaron los dígitos de «Resolver» y de las pistas, pues quizá ya no valgan.
strikes_dropped = Los candidatos tachados han vuelto, pues ahora quizá sean posibles.
pencil_in_filled = { $cell } está llena. Bórrala para usar ahí el lápiz.
already_ruled_out = Las reglas ya descartan el { $digit } en { $cell }.
board_of_explanation = Este tablero es el de la explicación. Ciérrala para volver a tu partida.
cell_is_clue = { $cell } es un dato. Marca «Editar datos» para cambiarlo.
restarted = El tablero vuelve a estar limpio. «Deshacer» recupera tu partida.
restarted_practice = Esta vuelve a ser la posición de práctica. «Deshacer» recupera tu partida.
steps_closed = Los pasos se cerraron y tu partida sigue igual.
entered_digits = Escrito: { $entries }.
corrected = Eso corrigió { $cells }.
struck_out = { $count } { $count ->
        [one] candidato tachado
       *[other] candidatos tachados
    }.
nothing_to_apply = Tu tablero ya tiene todo eso.
press_ignored = Se ignoró, porque antes había aquí otro botón. Si era tu intención, pulsa primero en otro sitio.

## Answers to Solve, Hint, Check, Rate and Explain

solved = Resuelto
only_solution = Esta es la única solución.
maybe_other_solutions = Puede haber otras soluciones.
several_solutions = Varias soluciones
one_of_them = Esta es una de ellas.
solutions_differ = Difieren en las { $count } casillas sombreadas.
entries_fit_none = Cada entrada tuya está en alguna, pero ninguna las tiene todas.
undecided = Sin decidir
no_solution = Sin solución
clues_clash = Los datos marcados no pueden cumplirse a la vez: { $clues }.
choose_repair = Cualquiera de estos cambios deja exactamente una solución:
no_repair = Ningún cambio de un solo dato deja exactamente una solución.
make_clue = Poner { $digit } en { $cell }
erase_clue = Borrar { $cell }
remove_rule = Quitar { $rule }
change_rule = Cambiar { $rule } a { $value }
repaired = Arreglado
now_one_solution = Ahora el sudoku tiene exactamente una solución.
no_mistakes = Sin errores
has_one_solution = El sudoku tiene exactamente una solución.
count_mistakes = { $count } { $count ->
        [one] error
       *[other] errores
    }
wrong_entries = Ninguna solución tiene { $entries }.
wrong_strikes = Se tachó el dígito correcto de los candidatos de { $cells }.
take_back = { $count ->
        [one] Retirarlo
       *[other] Retirarlos
    }
cell_filled = { $cell } está llena
select_empty_cell = Elige una casilla vacía para obtener una pista.
no_step_left = Todas las casillas están llenas, así que no queda ningún paso.
nothing_to_rate = Nada que valorar
all_clues = Todas las casillas son datos, así que no hace falta ningún paso.
rated = Valoración { $rating }: { $level }
rated_at_least = Valoración de al menos { $rating }: { $level }
takes_techniques = Requiere { $techniques }.
technique_times = { $technique } ×{ $count }

## Drafts, and other answers for a setter

count_them = Contarlas
suggest_a_clue = Sugerir un dato
count_solutions = { $count } { $count ->
        [one] solución
       *[other] soluciones
    }
count_solutions_at_least = { $count } soluciones o más
possible_shown = El tablero muestra los dígitos que cada casilla tiene en alguna solución.
settled_cells = { $count } { $count ->
        [one] casilla vacía es igual
       *[other] casillas vacías son iguales
    } en todas.
needs_no_clue = El sudoku no necesita más datos.
steps_hold_in_all = Hay varias soluciones. Estos pasos valen en todas.
no_draft_step = Ningún paso que valga en todas permite avanzar aquí.
rated_so_far = La parte común a todas tiene una valoración de { $rating }.
suggestions = Datos que podrías añadir
suggestions_best = Estos dejan el menor número de soluciones.
suggestions_sampled = No se pudieron comparar todos, así que puede haberlos mejores.
no_suggestions = Ningún dato de este tipo ayuda
try_other_clues = Elige otro tipo en «Para autores».
add_clue = Añadir { $clue }: { $solutions }
add_rated_clue = Añadir { $clue }: { $solutions }, valoración { $rating }
clue_added = El dato está en el tablero. «Deshacer» lo quita.
now_rated = El sudoku tiene una valoración de { $rating }.
no_spare_clues = No sobra ningún dato
all_needed = Sin cualquiera de ellos habría varias soluciones.
count_spare_clues = { $count } { $count ->
        [one] dato sobrante
       *[other] datos sobrantes
    }
could_go = Cualquiera de estos puede quitarse y quedará una sola solución.
link_ready = El enlace para SudokuPad está listo
link_checks = Incluye la solución, para que SudokuPad pueda corregir al jugador.
link_cannot_check = SudokuPad no podrá corregir al jugador, pues no se conoce una solución única.
link_only_draws = Allí algunas reglas solo se dibujan y se describen, así que no avisará si se incumplen.
copy_sudokupad = Copiar el enlace de SudokuPad

## A puzzle that may have lost a rule

rule_missing = Puede faltar una regla
see_note_on_loss = La nota de abajo dice qué se omitió.
loss_may_be_cause = La causa puede ser una regla omitida.
fit_whole = Lo leído tiene exactamente una solución, así que todo funciona.
fit_open = Lo leído tiene varias soluciones. Puedes jugar, y «Pista», «Explicar» y «Revisar» dan lo que vale en todas. «Resolver» y «Nivel» necesitan la regla que falta.
fit_contradicted = Lo leído no lleva a la solución del autor. Puedes rellenar e imprimir el tablero, pero un conflicto marcado quizá no lo sea, y «Resolver», «Pista», «Nivel» y «Explicar» no pueden ayudar.
fit_unknown = Puedes jugar, pero las respuestas solo atienden a las reglas indicadas junto al tablero.

## Notes of the service, by their code

note_rules_ignored = Se omitió algo que puede ser una regla.
note_rules_inferred = Estas reglas se dedujeron de los dibujos, el texto y la solución del enlace: { $rules }.
note_box_inferred = Las cajas no son las habituales, sino las que muestra el texto.
note_regions_inferred = El texto junto a la cuadrícula se leyó como sus regiones.
note_layout_inferred = Las 21×21 casillas se leyeron como las cinco cuadrículas de un Samurái.
note_symbols_inferred = Las letras se leyeron como dígitos, con A como 1.
note_blanks_inferred = Los espacios se leyeron como casillas vacías.
note_lines_joined = Varias líneas se leyeron como una sola.
note_entries_read = Los dígitos que un jugador había escrito se leyeron como datos.
note_text_ignored = Parte del texto no pertenece al sudoku.

## Errors, by their code

error_unreachable = No se puede conectar con el servidor.
error_too_slow = El servidor tardó demasiado en responder.
error_gateway = El servidor respondió { $status }.
error_unreadable = No se puede leer la respuesta del servidor.
error_page = La página tiene un fallo.
error_malformed_body = El texto está cortado o dañado.
error_invalid_request = Falta un campo o es incorrecto.
error_invalid_grid = No se puede leer la cuadrícula.
error_invalid_rules = No se pueden leer las reglas.
error_unsupported = Esta página no puede hacer eso.
error_conflicting_givens = Los datos incumplen una regla.
error_no_solution = Los datos no tienen solución.
error_multiple_solutions = Los datos tienen varias soluciones.
error_time_limit_exceeded = Se acabó el tiempo de búsqueda.
error_body_too_large = Es más de lo que el servidor admite de una vez.
error_request_timeout = La conexión es demasiado lenta.
error_overloaded = El servidor está ocupado.
error_internal = El servidor tiene un fallo.

## The place and the cause of an error or a note

on_line = Línea { $line }: { $cause }
in_puzzle = Sudoku { $number }: { $cause }
cause_cell_count = { $count } { $count ->
        [one] casilla
       *[other] casillas
    }; una cuadrícula de { $size } tiene { $needed }.
cause_row_length = La fila { $row } tiene { $count } { $count ->
        [one] casilla
       *[other] casillas
    }; una cuadrícula de { $size } necesita { $needed }.
cause_row_count = { $count } { $count ->
        [one] fila
       *[other] filas
    }; una cuadrícula de { $size } necesita { $needed }.
cause_bad_cell = En { $cell } hay { $symbol }, y no un dígito del 1 al { $highest } ni un hueco.
cause_zero_and_blank = En { $cell } hay un 0, pero otros huecos usan otra marca.
cause_no_grid = { $text } no es una fila de casillas.
cause_short_link = Un enlace corto no contiene el sudoku. Ábrelo y copia su enlace completo o sus casillas.
cause_damaged_link = El enlace está cortado o dañado. Cópialo de nuevo, entero.
cause_foreign_link = No se pueden leer los sudokus de este programa. Pega un enlace de SudokuPad, f-puzzles o Sudoku Maker.
cause_custom_rule = El sudoku tiene una regla desconocida aquí: { $name }.
cause_unknown_rule = El sudoku tiene una regla sin nombre y desconocida aquí.
cause_words = Las reglas del autor dicen: { $words }
cause_other_solution = La solución del enlace no es la que dan estas reglas.
cause_no_words = El enlace no describe más reglas que sus jaulas.
cause_named_variant = La línea { $line } nombra una variante ({ $variant }), pero un nombre solo no fija ninguna regla.
cause_rule_on_line = La línea { $line } quizá indique una, en una forma que no se puede leer.
cause_broken_json_at = El JSON no se puede leer a partir del carácter { $column } de la línea { $line }.
cause_unknown_field = El campo { $name } no se conoce aquí.
cause_missing_field = Hace falta el campo { $name }.
cause_rule_name = Ninguna regla se llama { $name }.
cause_cage_sum = La jaula en { $cell } no puede sumar { $sum }, sino solo entre { $least } y { $most }.
cause_drawings = Estos dibujos no se entendieron y no se muestran: { $drawings }.
coloured_drawings = { $drawings } en { $colour }
drawing_diagonal = { $count } { $count ->
        [one] diagonal
       *[other] diagonales
    }
drawing_arrow = { $count } { $count ->
        [one] flecha
       *[other] flechas
    }
drawing_line = { $count } { $count ->
        [one] línea
       *[other] líneas
    }
drawing_pill = { $count } { $count ->
        [one] óvalo
       *[other] óvalos
    }
drawing_inequality_sign = { $count } { $count ->
        [one] signo
       *[other] signos
    } de desigualdad
drawing_dot = { $count } { $count ->
        [one] punto
       *[other] puntos
    }
drawing_edge_clue = { $count } { $count ->
        [one] marca
       *[other] marcas
    } entre casillas
drawing_corner_clue = { $count } { $count ->
        [one] marca
       *[other] marcas
    } en esquinas
drawing_outside_clue = { $count } { $count ->
        [one] marca exterior
       *[other] marcas exteriores
    }
drawing_diagonal_clue = { $count } { $count ->
        [one] marca
       *[other] marcas
    } para diagonales
drawing_cage = { $count } { $count ->
        [one] jaula
       *[other] jaulas
    }
drawing_circle = { $count } { $count ->
        [one] círculo
       *[other] círculos
    }
drawing_square = { $count } { $count ->
        [one] cuadrado
       *[other] cuadrados
    }
drawing_cell = { $count } { $count ->
        [one] casilla sombreada
       *[other] casillas sombreadas
    }
drawing_other_drawing = { $count } { $count ->
        [one] dibujo
       *[other] dibujos
    } de otro tipo
colour_hollow = contorno
colour_white = blanco
colour_grey = gris
colour_black = negro
colour_red = rojo
colour_orange = naranja
colour_yellow = amarillo
colour_green = verde
colour_teal = turquesa
colour_blue = azul
colour_purple = morado
colour_pink = rosa

## What a screen reader says of a cell

cell_empty = vacía
cell_gap = fuera de las cuadrículas
cell_clue = dato
cell_revealed = revelado
cell_placed = hallado en este paso
cell_mistake = error
cell_breaks_rule = incumple una regla
cell_opposed = choca con una entrada
cell_ambiguous = difiere entre soluciones
cell_in_clash = parte del conflicto
cell_under_clash = bajo una regla del conflicto
cell_spare = puede quitarse
cell_under_spare = bajo una regla que puede quitarse
cell_in_area = mira aquí
cell_in_pattern = parte del patrón
cell_candidates = candidatos { $digits }
cell_marks = anotaciones { $digits }
cell_under_rule = en { $rule } de { $cells }
in_region = región { $number }
on_diagonal = diagonal { $number }
in_window = ventana { $number }
role_stated = dado
role_member = en el patrón
role_pivot = pivote
role_on = supuesto cierto
role_off = supuesto falso
role_removed = tachado
