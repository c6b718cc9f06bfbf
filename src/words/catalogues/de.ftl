# German, translated by a language model. A rule's noun is in the dative, and a sought pattern in the accusative.

## Lists

list_and = { $others } und { $last }
list_or = { $others } oder { $last }
list_nor = { $others } oder { $last }
list_of_clauses = { $others }, und { $last }
range = { $least } bis { $most }

## Units

in_grid = { $unit } von Gitter { $grid }
rows = den Zeilen { $numbers }
columns = den Spalten { $numbers }
unit_box = Block { $number }
unit_region = Gebiet { $number }
unit_row = Zeile { $number }
unit_column = Spalte { $number }
unit_diagonal = Diagonale { $number }
unit_window = Fenster { $number }
unit_group = Gruppe { $number }

## Nudges

look_at = Beginne mit { $rule }.
look_at_and = Beginne mit { $rule }, und achte dann auf { $units }.
look_in = Suche in { $units } { $pattern }.
look_around = Suche rund um { $unit } { $pattern }.
look_nowhere = Hier hilft keine Technik; probiere die Kandidaten einer Zelle in { $unit } aus.
stage_of = Schritt { $number } von { $count }: { $heading }
stage_where = Wo du suchen kannst
stage_pattern = Das Muster – { $name }
stage_result = { $name } ({ $rating })
which_digit = Welche Ziffer bleibt für { $cell }?
which_candidates = Welche Kandidaten kannst du in { $cells } ausschließen?
shaded_cells = den schattierten Zellen
look_at_digits = Prüfe, wo in { $cells } Platz für { $digits } ist.
key_to_chain = In der Kette gelten gefüllte Markierungen als wahr und hohle als falsch.
key_to_pivot = Auf die eckigen Markierungen kommt es an.

## A step is its reason and its conclusion

step = { $reason }. Daraus folgt: { $conclusion }
placed = { $cell } ist { $digit }
ruled_out = { $cells } { $cells_count ->
        [1] kann
       *[other] können
    } nicht { $digits } sein
marked_pattern = die markierten Kandidaten bilden { $pattern }
marked_candidates_go = Die { $count } gestrichenen Kandidaten entfallen
rule_says = Die Regel lautet: „{ $label }“
since_ruled_out = Hier zählen Kandidaten mit, die inzwischen ausgeschlossen sind.
since_filled = { $cells } { $cells_count ->
        [1] ist inzwischen gefüllt, war
       *[other] sind inzwischen gefüllt, waren
    } aber nicht vorgegeben.

## Singles, locked candidates, subsets and fish

last_cell = { $cell } ist die letzte leere Zelle in { $unit }
only_place = in { $unit } passt die { $digit } nur in eine Zelle
only_digit = alle anderen Ziffern sind in { $cell } ausgeschlossen
locked = in { $unit } passt die { $digit } nur in { $cells } und hat damit in { $other } keinen anderen Platz
then_only_place = { $reason }. Dann passt sie in { $unit } nur noch in eine Zelle
common_peers = in { $unit } passt die { $digit } nur in { $cells }, und jede dieser Zellen muss sich von { $peers } unterscheiden
naked_set = in { $unit } können { $cells } nur { $digits } enthalten und verbrauchen diese Ziffern
naked_set_by_rule = { $cells } sind laut { $rule } verschieden. Sie können nur { $digits } enthalten und verbrauchen diese Ziffern
hidden_set = in { $unit } passen die Ziffern { $digits } nur in { $cells } und füllen diese Zellen
then_only_cell = { $reason }. Dann bleibt dort für die { $digit } nur eine Zelle
fish = in { $lines } kann die { $digit } nur in { $crossing } stehen und hat damit in diesen { $kind ->
        [row] Zeilen
       *[other] Spalten
    } keinen anderen Platz

## Wings

wing = { $body } enthalten nur { $digits }. Steht in { $tip } keine { $z }, dann die { $x }; diese Ziffer fehlt ihnen dann, und sie brauchen die { $z }. In jedem Fall steht die { $z } in { $cells }
wing_of_three = der Angelpunkt { $pivot } kann nur { $digits } sein. Ist er { $x }, dann ist { $tip } { $z }. Ist er { $y }, dann ist { $other } { $z }. In jedem Fall steht die { $z } in { $cells }
closed_wing = { $body } enthalten nur { $digits } und verlieren diejenige der Ziffern { $tied }, die in { $tip } steht. Zusammen enthalten diese Zellen jede der Ziffern einmal
w_wing = { $cells } enthalten beide nur { $digits }. In { $unit } steht die { $x } in { $places }, und jeder dieser Plätze sieht eine der beiden Zellen, die dann { $z } ist

## Strong links on one digit

strong_link = in { $unit } steht sie in { $one } oder sonst in { $other }
sees = { $one } sieht { $other }
open_links = verfolge die { $digit }: { $links }. Es gilt: { $joints }; so steht sie in { $cells }
closed_links = verfolge die { $digit }: { $links }. Es gilt: { $joints }, und { $last }. In dieser Schleife steht sie auf je einer Seite jeder Verbindung

## Uniqueness

deadly = stünden in { $cells } nur { $pair }, ließen sich beide vertauschen, und das Rätsel hätte zwei Lösungen. Also gilt: { $escape }
escape_by_other = { $cells } muss etwas anderes enthalten
escape_by_digit = { $cells } muss { $digit } sein
escape_beside_digit = { $cells } muss etwas anderes enthalten, und die andere Zelle wird für die { $digit } in { $unit } gebraucht
escape_into_naked_set = { $cells } muss { $extras } sein und verbraucht mit { $others } in { $unit } die Ziffern { $digits }
escape_into_hidden_set = { $cells } dürfen nur eine der Ziffern { $digits } aufnehmen, und die übrigen müssen in { $unit } { $others } füllen
hidden_rectangle = Die { $digit } hat in { $units } keinen Platz außerhalb dieser Zellen. Stünde in { $corner } die { $other }, so wären beide Nachbarecken { $digit } und { $opposite } { $other }, und genau dieser Fall träte ein
bug = ohne die { $digit } in { $cells } hätte jede leere Zelle zwei Kandidaten und jede Ziffer zwei Plätze in jeder Einheit, und so ein Gitter hat nie genau eine Lösung. Also steht die { $digit } in { $one }

## Chains. `is` and `is_not` are their statements, and `because` adds the ground for one

is = { $cells } ist { $digits }
is_not = { $cells } ist nicht { $digits }
is_nowhere = keine { $digit } steht in { $cells }
because = { $statement } ({ $ground })
ground_statement = denn { $statement }
ground_rule = laut { $rule }
ground_last_candidate = letzter Kandidat
ground_last_place = letzter Platz in { $unit }
ground_set = ohne die { $lost } müssen { $cells } die Ziffern { $digits } enthalten
supposing = angenommen, { $premise }. Dann folgt: { $rest }
supposing_alone = angenommen, { $premise }. Dann gilt das sofort
supposing_in_turn = angenommen, { $premise }. Dann folgt nacheinander: { $rest }
chain_closes = so schließt sich eine Schleife, in der von je zwei Zellen mit gemeinsamer Ziffer eine sie enthalten muss
chain_ends = also gilt: { $first } oder { $last }
chain_holds = in jedem Fall steht die { $digit } in { $cells }
ends_agree = beide Enden schließen laut { $rules } dasselbe aus
contradiction = dann wäre { $cell } zugleich { $digit } und nicht { $digit }
both_cases_agree = ob { $cell } { $digit } ist oder nicht, das Ergebnis ist dasselbe
candidates_agree = jeder Kandidat von { $cell } führt zum selben Ergebnis
places_agree = jeder Platz der { $digit } in { $unit } führt zum selben Ergebnis
trial = keine Technik führt hier zu einer Ziffer. Probiert man alle Kandidaten von { $cell }, führt nur die { $digit } zu einer Lösung

## Cages and constraints. A `rule` is a `noun_` message, or a `rule_at`

noun_cage = dem Käfig
noun_cage_of = dem Käfig { $target }
noun_neighbours = der Nachbarregel
noun_board = den Regeln
rule_at = { $rule } bei { $cell }
rule_between = { $rule } auf { $cells }
rule_along = { $rule } von { $first } bis { $last }
rule_that = der Regel „{ $demand }“
sums_in = den Summen in { $units }
by_rule = laut { $rule } gilt: { $demand }
knowing = { $claim }. Bekannt ist: { $facts }
fact_is = { $cells } { $cells_count ->
        [1] ist
       *[other] sind
    } { $digit }
fact_only = { $cells } { $cells_count ->
        [1] kann
       *[other] können
    } nur { $digits } sein
fact_at_least = { $cells } { $cells_count ->
        [1] muss
       *[other] müssen
    } mindestens { $digit } sein
fact_at_most = { $cells } { $cells_count ->
        [1] kann
       *[other] können
    } höchstens { $digit } sein
knowing_much = { $claim }, und nur manche Ziffern passen zu den Kandidaten dieser Zellen
needs_digits = dafür { $digits_count ->
        [1] muss die { $digits }
       *[other] müssen die Ziffern { $digits }
    } in { $cells } stehen
thermo_place = { $cell } ist Zelle { $place } von { $length } auf einem Thermometer
thermo_rises = auf dem Thermometer von { $first } bis { $last } steigen die Ziffern
cage_total = der Käfig bei { $cell } ergibt { $total }
cage_of_one = { $cage } und hat keine weitere Zelle
cage_leaves = { $cage }; es bleibt { $rest }
cage_sets = { $cage }; das geht nur als { $sets }
then_only_sets = { $claim }. Das geht nur als { $sets }
cage_rest = { $cage }, seine leeren Zellen also { $rest }
cage_count = { $cage }, aus { $count } verschiedenen Ziffern
area_total = in { $units } ist die Summe { $total }
cages_within = die Käfige darin ergeben { $total }
cages_across = die Käfige, die alles außer { $cells } abdecken, ergeben { $total }
cages_over = die Käfige, die alles abdecken, ergeben { $total }
sums_total = laut { $rules } sind { $total } bekannt
sums_taken = davon wird abgezogen, was aus { $rules } bekannt ist
innie = { $area }; { $taken }; es bleibt { $equation }
splits = { $claim }, ein Teil von { $rule }
joined_sums = aus { $rules } folgt zusammen { $equation }, und die Ziffern in { $unit } sind verschieden
leftovers = in { $lines } stehen dieselben Ziffern wie in { $regions }, also auch in den übrigen Zellen: { $inside } entsprechen { $outside }

## What a part of a constraint demands

demand_equal = { $cells } sind gleich
demand_less = { $first } ist kleiner als { $last }
demand_not_greater = { $first } ist nicht größer als { $last }
demand_apart = { $cells } unterscheiden sich um mindestens { $value }
demand_same_third = { $cells } stammen aus demselben Drittel der Ziffern
demand_other_third = { $cells } stammen aus verschiedenen Dritteln der Ziffern
demand_same_remainder = { $cells } lassen geteilt durch { $value } denselben Rest
demand_other_remainder = { $cells } lassen geteilt durch { $value } verschiedene Reste
demand_points_at = Steht in { $first } die { $place }, dann in { $last } die { $digit }
demand_pointed_at = { $last } ist nur dann { $digit }, wenn { $first } { $place } ist
demand_not_consecutive = { $cells } folgen nicht aufeinander
demand_not_double = Von { $cells } ist keine das Doppelte der anderen
demand_not_five_or_ten = { $cells } ergeben weder 5 noch 10
demand_digits = { $cell } ist { $digits }
demand_equation = { $equation }
demand_each_third = { $cells } enthalten eine niedrige, eine mittlere und eine hohe Ziffer
demand_something = In die Zellen von { $first } bis { $last } passen nur manche Ziffern

## What follows from a supposition through a few rules, and the dead end that it comes to

class_low = niedrig
class_middle = mittel
class_high = hoch
class_odd = ungerade
class_even = gerade
ground_class_count = { $unit } enthält { $digits } je einmal
ground_unit = { $unit } enthält jede Ziffer einmal
dead_end_rule = dann passt nichts mehr zu { $rule }
dead_end_neighbour = dann lässt alles, was zu { $rule } passt, keine Ziffer für { $cells } übrig
dead_end_cell = dann bleibt für { $cell } keine Ziffer
dead_end_twice = dann sind { $cells } beide { $digit }, obwohl sie verschieden sein müssen
dead_end_digit = dann hat die { $digit } in { $unit } keinen Platz
dead_end_crowded = dann { $digits_count ->
        [1] bleibt
       *[other] bleiben
    } in { $unit } für { $cells } zusammen nur { $digits }
dead_end_homeless = dann passen in { $unit } die Ziffern { $digits } nur noch in { $cells }
suppose = angenommen, { $premise }
through_rules = angenommen, { $premise }; folge { $rules }
rules_in_shade = den Regeln durch die hervorgehobenen Zellen
leaves_cases = angenommen, { $premise }. Dann bleibt für { $cell } nur { $digits }
in_case = verfolge dort die { $digit }; { $ending }

## A puzzle in words. An `in_full_` message states a rule for a reader who has no picture

board_in_words = Das Brett hat { $rows } Zeilen und { $columns } Spalten. Eine Zelle heißt nach ihrem Platz: r1c2 liegt in Zeile 1 von oben und Spalte 2 von links.
lines_and_listed_regions = Zeile, jede Spalte und jedes Gebiet
symbols_in_words = In dieser Reihenfolge zählen die Symbole als die Ziffern 1 bis { $highest }.
gaps_in_words = Eine Lücke liegt in keinem Gitter und bekommt keine Ziffer.
boxes_in_words = Die Blöcke sind { $rows } Zellen hoch und { $columns } breit. Von Ecke zu Ecke sind es { $boxes }.
candidates_in_words = { $digits_count ->
        [0] { $cell } hat keinen Kandidaten.
       *[other] { $cell } kann noch { $digits } sein.
    }
unit_in_words = Keine Ziffer wiederholt sich in { $unit }, also in { $cells }.
exempt_pairs = Diese Regel gilt nicht für { $pairs_count ->
        [1] das Paar
       *[other] die Paare
    } { $pairs }.
on_loop = { $clause } (diese Linie ist ein geschlossener Ring: Ihre erste Zelle zählt einmal, und die Regel gilt über sie hinweg)
in_full_anti_knight = Zwei Zellen sind verschieden, wenn ein Springerzug sie trennt: zwei Zeilen und eine Spalte oder eine Zeile und zwei Spalten.
in_full_anti_king = Zwei Zellen sind verschieden, wenn sie eine Seite oder eine Ecke gemeinsam haben.
in_full_non_consecutive = Zwei Zellen mit gemeinsamer Seite unterscheiden sich nie um genau 1.
in_full_non_ratio = Von zwei Zellen mit gemeinsamer Seite ist keine das Doppelte der anderen.
in_full_non_xv = Zwei Zellen mit gemeinsamer Seite ergeben zusammen nie 5 oder 10.
in_full_global_entropy = Jedes Quadrat aus 2×2 Zellen enthält eine niedrige Ziffer ({ $low }), eine mittlere ({ $middle }) und eine hohe ({ $high }).
in_full_digits = { $cells } { $cells_count ->
        [1] ist
       *[other] sind jeweils
    } { $choice }
in_full_odd = { $cells } { $cells_count ->
        [1] ist
       *[other] sind jeweils
    } ungerade
in_full_even = { $cells } { $cells_count ->
        [1] ist
       *[other] sind jeweils
    } gerade
in_full_quad = die Ziffern in { $cells } umfassen { $digits }
in_full_sum = { $terms_count ->
        [1] { $terms } ist { $value }
       *[other] { $terms } ergeben zusammen { $value }
    }
in_full_product = { $cells_count ->
        [1] { $cells } ist { $value }
       *[other] das Produkt von { $cells } ist { $value }
    }
in_full_arrow = { $bulb_count ->
        [1] { $bulb } ist
       *[other] { $bulb }, in dieser Reihenfolge als eine Dezimalzahl gelesen, sind
    } { $rest_count ->
        [1] gleich
       *[other] die Summe von
    } { $rest }
in_full_region_sum = teilt man die Linie { $cells } bei jedem Wechsel des Blocks oder Gebiets, so haben alle Teile dieselbe Summe
in_full_thermo = entlang { $cells } ist jede Ziffer größer als die vorige
in_full_slow_thermo = entlang { $cells } ist keine Ziffer kleiner als die vorige
in_full_entropic = entlang { $cells } sind zwei Zellen im Abstand von einem oder zwei Schritten nie beide niedrig ({ $low }), beide mittel ({ $middle }) oder beide hoch ({ $high })
in_full_modular = entlang { $cells } lassen zwei Zellen, die weniger als { $value } Schritte auseinander liegen, geteilt durch { $value } verschiedene Reste
in_full_sandwich = { $cells } enthalten eine { $lowest } und eine { $highest }, und die Ziffern, die in dieser Reihenfolge zwischen beiden liegen, ergeben zusammen { $value }
in_full_x_sum = steht in { $first } ein X, so ergeben die ersten X Ziffern entlang { $cells } zusammen { $value }
in_full_skyscraper = entlang { $cells } ist die Zahl der Ziffern, die größer sind als alle vor ihnen, die erste mitgezählt, { $value }
in_full_hidden_skyscraper = entlang { $cells } ist die erste Ziffer, die kleiner ist als irgendeine vor ihr, die { $value }
in_full_lunchbox = { $cells } sind verschieden, und die Ziffern, die in dieser Reihenfolge zwischen der kleinsten und der größten liegen, ergeben zusammen { $value }
in_full_pattern = die Ziffern in { $cells } passen, in dieser Reihenfolge gelesen, zum ganzen regulären Ausdruck „{ $pattern }“

## Pictures

legend_units = Jede { $units } enthält { $digits } je einmal.
legend_short_units = Jede Zelle enthält eine der Ziffern { $digits }. Jede { $units } enthält nur verschiedene Ziffern.
legend_layout = Die 9×9-Gitter beginnen bei { $corners }. In jedem enthält jede { $units } { $digits } je einmal.
legend_samurai = In jedem der fünf 9×9-Gitter enthält jede Zeile, jede Spalte und jeder Block { $digits } je einmal.
lines_alone = Zeile und jede Spalte
lines_and_boxes = Zeile, jede Spalte und jeder Block
lines_and_regions = Zeile, jede Spalte und jedes umrandete Gebiet
legend_cages = Die Ziffern in einem gestrichelten Käfig sind verschieden und ergeben die Zahl in seiner Ecke.
legend_bare_cages = Die Ziffern in einem gestrichelten Käfig ohne Zahl sind verschieden.
legend_signed_cages = Die Ziffern in einem Käfig mit Rechenzeichen ergeben damit seine Zahl. Sie dürfen sich wiederholen, wo die anderen Regeln es erlauben.
all_dots = Alle möglichen Punkte sind eingezeichnet.
some_dots = Nicht alle möglichen Punkte sind eingezeichnet.
some_numerals = Nicht jedes mögliche X oder V ist eingezeichnet.
cage_in_words = { $cells } sind verschieden und ergeben { $total }
row_in_words = Zeile { $number }: { $cells }.
blank = leer
gap = Lücke
entered = { $digit } (eingetragen)
not_drawn = Nicht gezeichnet: { $detail }.
one_of_several = Dies ist eine von mehreren Lösungen.
untitled = { $size }-Sudoku
puzzle = Rätsel
solution = Lösung
by = von { $author }
solution_page = Lösung auf Seite { $page }
level_easy = Leicht
level_medium = Mittel
level_hard = Schwer
level_diabolical = Teuflisch
other_kind = Sudoku-Variante
kind_killer = Killer
kind_jigsaw = Chaos
kind_diagonals = Sudoku X
kind_windows = Windoku
kind_anti_knight = Anti-Springer
kind_anti_king = Anti-König
kind_thermo = Thermo
kind_arrow = Pfeil
kind_kropki = Kropki
kind_sandwich = Sandwich
kind_xv = XV
kind_whisper = Flüsterlinien
kind_renban = Renban
kind_little_killer = Little Killer
kind_strict_kropki = Strenges Kropki
kind_calcudoku = Calcudoku
kind_futoshiki = Futoshiki
kind_samurai = Samurai
many_tuples = eine der { $count } Kombinationen einer Tabelle

## Techniques: the name of each, and what a nudge says to look for

name_hidden_single = Versteckter Einer
sought_hidden_single = einen Versteckten Einer
name_direct_pointing = Direkte Block-Linien-Interaktion
sought_direct_pointing = eine Block-Linien-Interaktion, die einen Einer ergibt
name_direct_hidden_pair = Direktes Verstecktes Paar
sought_direct_hidden_pair = ein Direktes Verstecktes Paar
name_naked_single = Nackter Einer
sought_naked_single = einen Nackten Einer
name_direct_hidden_triple = Direktes Verstecktes Tripel
sought_direct_hidden_triple = ein Direktes Verstecktes Tripel
name_pointing = Block-Linien-Interaktion
sought_pointing = eine Block-Linien-Interaktion
name_claiming = Linien-Block-Interaktion
sought_claiming = eine Linien-Block-Interaktion
name_naked_pair = Nacktes Paar
sought_naked_pair = ein Nacktes Paar
name_x_wing = X-Wing
sought_x_wing = einen X-Wing
name_hidden_pair = Verstecktes Paar
sought_hidden_pair = ein Verstecktes Paar
name_naked_triple = Nacktes Tripel
sought_naked_triple = ein Nacktes Tripel
name_swordfish = Swordfish
sought_swordfish = einen Swordfish
name_hidden_triple = Verstecktes Tripel
sought_hidden_triple = ein Verstecktes Tripel
name_skyscraper = Skyscraper
sought_skyscraper = einen Skyscraper
name_two_string_kite = 2-String Kite
sought_two_string_kite = einen 2-String Kite
name_turbot_fish = Turbot Fish
sought_turbot_fish = einen Turbot Fish
name_xy_wing = XY-Wing
sought_xy_wing = einen XY-Wing
name_grouped_strong_links = Gruppierte starke Links
sought_grouped_strong_links = zwei gruppierte starke Links
name_xyz_wing = XYZ-Wing
sought_xyz_wing = einen XYZ-Wing
name_unique_rectangle = Eindeutigkeitsrechteck
sought_unique_rectangle = ein Eindeutigkeitsrechteck
name_unique_loop = Eindeutigkeitsschleife
sought_unique_loop = eine Eindeutigkeitsschleife
name_naked_quad = Nacktes Quadrupel
sought_naked_quad = ein Nacktes Quadrupel
name_jellyfish = Jellyfish
sought_jellyfish = einen Jellyfish
name_hidden_quad = Verstecktes Quadrupel
sought_hidden_quad = ein Verstecktes Quadrupel
name_three_strong_links = Drei starke Links
sought_three_strong_links = drei starke Links
name_wxyz_wing = WXYZ-Wing
sought_wxyz_wing = einen WXYZ-Wing
name_bug = Bivalue Universal Grave
sought_bug = ein Bivalue Universal Grave
name_four_strong_links = Vier starke Links
sought_four_strong_links = vier starke Links
name_vwxyz_wing = VWXYZ-Wing
sought_vwxyz_wing = einen VWXYZ-Wing
name_uvwxyz_wing = UVWXYZ-Wing
sought_uvwxyz_wing = einen UVWXYZ-Wing
name_x_cycle = X-Schleife
sought_x_cycle = eine X-Schleife
name_y_cycle = Y-Schleife
sought_y_cycle = eine Y-Schleife
name_x_chain = X-Kette
sought_x_chain = eine X-Kette
name_xy_cycle = XY-Schleife
sought_xy_cycle = eine XY-Schleife
name_forcing_chain = Forcing Chain
sought_forcing_chain = eine Forcing Chain
name_nishio = Nishio
sought_nishio = eine Nishio-Kette
name_cell_forcing_chain = Zellen-Forcing-Chain
sought_cell_forcing_chain = eine Zellen-Forcing-Chain
name_region_forcing_chain = Einheiten-Forcing-Chain
sought_region_forcing_chain = eine Einheiten-Forcing-Chain
name_dynamic_chain = Dynamische Forcing Chain
sought_dynamic_chain = eine dynamische Forcing Chain
name_trial = Ausprobieren
sought_trial = eine Zelle zum Ausprobieren
name_common_peers = Gemeinsame Nachbarn
sought_common_peers = eine Ziffer, deren Plätze alle dieselbe Zelle sehen
name_forced_by_rule = Von einer Regel erzwungene Ziffer
sought_forced_by_rule = eine von einer Regel erzwungene Ziffer
name_rule_limit = Grenze einer Regel
sought_rule_limit = Ziffern, die eine Regel verbietet
name_rule_fit = Abgleich mit einer Regel
sought_rule_fit = Kandidaten, die nicht zu einer Regel passen
name_rule_digit = Von einer Regel benötigte Ziffer
sought_rule_digit = eine von einer Regel benötigte Ziffer
name_last_in_cage = Letzte Zelle eines Käfigs
sought_last_in_cage = die letzte Zelle eines Käfigs
name_cage_combination = Käfigkombination
sought_cage_combination = einen Käfig mit wenigen Kombinationen
name_cage_digit = Von einem Käfig benötigte Ziffer
sought_cage_digit = eine von einem Käfig benötigte Ziffer
name_split_cage = Geteilter Käfig
sought_split_cage = einen Käfig, der sich teilen lässt
name_innie = Innie
sought_innie = einen Innie
name_outie = Outie
sought_outie = einen Outie
name_innie_outie = Innie und Outie
sought_innie_outie = einen Innie und einen Outie
name_w_wing = W-Wing
sought_w_wing = einen W-Wing
name_hidden_rectangle = Verstecktes Rechteck
sought_hidden_rectangle = ein Verstecktes Rechteck
name_grouped_chain = Gruppierte Kette
sought_grouped_chain = eine gruppierte Kette
name_als_xz = ALS-XZ
sought_als_xz = ein ALS-XZ
name_als_xy_wing = ALS-XY-Wing
sought_als_xy_wing = einen ALS-XY-Wing
name_als_chain = ALS-Kette
sought_als_chain = eine ALS-Kette
name_leftovers = Gesetz der Reste
sought_leftovers = Zellen, die die Gebiete übrig lassen
name_joined_sums = Summen in einer Einheit
sought_joined_sums = Summen in derselben Einheit
name_digit_classes = Ziffernklassen
sought_digit_classes = niedrige und hohe oder gerade und ungerade Ziffern
name_rule_clash = Konflikt mit einer Regel
sought_rule_clash = eine Ziffer, die mit einer Regel in Konflikt gerät
name_linked_rules = Verknüpfte Regeln
sought_linked_rules = Regeln, die aufeinander wirken
name_marked_single = Notierter Einer
sought_marked_single = eine Zelle mit nur noch einer Notiz
name_supposition = Annahme
sought_supposition = eine Ziffer, die in eine Sackgasse führt
name_cases = Annahme mit Fallunterscheidung
sought_cases = eine Ziffer, die einer anderen Zelle keinen Ausweg lässt

## Constraints: what a hint calls one, what it demands, and the legend of each way to draw it

noun_group = der Gruppe
statement_group = { $cells } sind verschieden
legend_group = Die Ziffern in einer schattierten Fläche sind verschieden.
legend_diagonal_group = Die Ziffern auf einer markierten Diagonale sind verschieden.
noun_same = den gleichen Zellen
statement_same = { $cells } sind gleich
legend_same = Schattierte Formen mit demselben Buchstaben haben dieselben Ziffern an denselben Stellen.
noun_digits = der Kandidatenliste
statement_digits = { $cells }: { $choice }
legend_digits = Eine Zelle mit kleinen Ziffern enthält eine davon.
noun_odd = der ungeraden Zelle
statement_odd = { $cells }: ungerade
legend_odd = Ein grauer Kreis enthält eine ungerade Ziffer.
noun_even = der geraden Zelle
statement_even = { $cells }: gerade
legend_even = Ein graues Quadrat enthält eine gerade Ziffer.
noun_quad = dem Quadrupel
statement_quad = { $cells } enthalten { $digits }
legend_quad = Die Ziffern in einem Kreis auf einer Ecke stehen in den vier Zellen ringsum.
noun_same_set = den Gruppen gleicher Ziffern
statement_same_set = { $runs } enthalten jeweils dieselben Ziffern, in beliebiger Reihenfolge
noun_counting_circles = den Zählkreisen
statement_counting_circles = eine Ziffer X, die in { $cells } vorkommt, steht dort genau X-mal
legend_counting_circles = Eine Ziffer in einem Doppelkreis gibt an, in wie vielen dieser Kreise sie steht.
noun_greater = dem Ungleichheitszeichen
statement_greater = { $first } ist größer als { $last }
legend_greater = Ein Zeichen zwischen zwei Zellen zeigt auf die kleinere Ziffer.
noun_difference = dem weißen Punkt
statement_difference = { $cells } unterscheiden sich um { $value }
legend_difference = Ziffern mit einem weißen Punkt dazwischen unterscheiden sich um 1.
legend_numbered_difference = Ziffern mit einem nummerierten weißen Punkt dazwischen unterscheiden sich um seine Zahl.
noun_ratio = dem schwarzen Punkt
statement_ratio = von { $cells } ist eine das { $value ->
        [2] Doppelte
       *[other] { $value }-Fache
    } der anderen
legend_ratio = Von zwei Ziffern mit einem schwarzen Punkt dazwischen ist eine das Doppelte der anderen.
legend_numbered_ratio = Von zwei Ziffern mit einem nummerierten schwarzen Punkt dazwischen ist eine die andere mal seiner Zahl.
noun_xv = dem X oder V
mark_x = dem X
mark_v = dem V
statement_xv = { $cells } ergeben { $value }
legend_xv = Ziffern mit einem V dazwischen ergeben 5, mit einem X 10.
noun_sum = der Summe
statement_sum = { $terms } ergeben { $value }
legend_sum = Die Ziffern in einem gepunkteten Rahmen ergeben seine Zahl und dürfen sich wiederholen.
noun_little_killer = dem Little Killer
statement_little_killer = { $cells } ergeben { $value }
legend_little_killer = Eine Zahl mit Pfeil ist die Summe der Diagonale, auf die er zeigt. Ziffern dürfen sich darauf wiederholen.
noun_arrow = dem Pfeil
statement_arrow = die Zahl in { $bulb } ist die Summe von { $rest }
legend_arrow = Die Ziffern auf einem Pfeil ergeben die Ziffer in seinem Kreis.
legend_pill = Die Ziffern auf einem Pfeil aus einem Oval ergeben die Zahl darin, nach rechts oder unten gelesen.
noun_region_sum = der Gebietssummenlinie
statement_region_sum = entlang { $cells } hat jeder Abschnitt in einem Block dieselbe Summe
legend_region_sum = Diese Linie hat in jedem Block, den sie durchläuft, dieselbe Summe.
line_region_sum = Hellblaue Linie
noun_zipper = der Reißverschlusslinie
statement_zipper = entlang { $cells } haben Paare mit gleichem Abstand zur Mitte dieselbe Summe, die eine mittlere Zelle enthält
legend_zipper = Auf dieser Linie haben Ziffern mit gleichem Abstand zur Mitte dieselbe Summe, die eine mittlere Zelle enthält.
line_zipper = Violette Linie
noun_product = dem Produkt
statement_product = das Produkt von { $cells } ist { $value }
legend_product = Die Ziffern in einem gepunkteten Rahmen mit × ergeben multipliziert seine Zahl und dürfen sich wiederholen.
noun_double_arrow = dem Doppelpfeil
statement_double_arrow = { $first } und { $last } ergeben so viel wie { $inner }
legend_double_arrow = Die Ziffern auf einer Linie mit zwei Pfeilspitzen ergeben so viel wie die in ihren beiden Kreisen.
noun_sum_line = der Summenlinie
statement_sum_line = { $cells } lassen sich in Abschnitte teilen, die je { $value } ergeben
legend_sum_line = Diese Linie lässt sich in Abschnitte teilen, die je 10 ergeben.
line_sum_line = Braune Linie
legend_numbered_sum_line = Diese Linie lässt sich in Abschnitte teilen, die je ihre Zahl ergeben.
noun_thermo = dem Thermometer
statement_thermo = { $cells } steigen an
legend_thermo = Auf einem Thermometer steigen die Ziffern von der Kugel aus an.
noun_slow_thermo = dem langsamen Thermometer
statement_slow_thermo = { $cells } fallen nie
legend_slow_thermo = Auf einem Thermometer mit hohler Kugel fallen die Ziffern nie.
noun_whisper = der Flüsterlinie
statement_whisper = entlang { $cells } unterscheiden sich Nachbarn um mindestens { $value }
legend_whisper = Nachbarn auf dieser Linie unterscheiden sich um mindestens { $value }.
line_whisper = Grüne Linie
legend_numbered_whisper = Wo diese Linie eine Zahl trägt, unterscheiden sich ihre Nachbarn um mindestens diese Zahl.
noun_renban = der Renban-Linie
statement_renban = { $cells } enthalten aufeinanderfolgende Ziffern, in beliebiger Reihenfolge
legend_renban = Diese Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
line_renban = Fliederfarbene Linie
noun_palindrome = dem Palindrom
statement_palindrome = { $cells } lesen sich von beiden Enden gleich
legend_palindrome = Diese Linie liest sich von beiden Enden gleich.
line_palindrome = Hellgraue Linie
noun_between = der Zwischenlinie
statement_between = von { $cells } liegen die inneren echt zwischen der ersten und der letzten
legend_between = Die Ziffern auf einer Linie zwischen zwei Kreisen liegen echt zwischen denen in den Kreisen.
noun_entropic = der Entropielinie
statement_entropic = entlang { $cells } sind je drei in Folge eine niedrige, eine mittlere und eine hohe Ziffer{ $thirds }
legend_entropic = Je drei Ziffern in Folge auf dieser Linie sind eine niedrige, eine mittlere und eine hohe{ $thirds }.
line_entropic = Orange Linie
noun_modular = der Modulo-Linie
statement_modular = entlang { $cells } lassen je { $value } in Folge geteilt durch { $value } verschiedene Reste
legend_modular = Je drei Ziffern in Folge auf dieser Linie lassen geteilt durch 3 verschiedene Reste.
line_modular = Türkise Linie
legend_numbered_modular = Auf dieser Linie mit einer Zahl N lassen je N Ziffern in Folge geteilt durch N verschiedene Reste.
noun_lockout = der Lockout-Linie
statement_lockout = von { $cells } unterscheiden sich die Enden um mindestens { $value }, und die anderen sind kleiner als beide oder größer als beide
legend_lockout = Zwei Rauten auf einer Linie unterscheiden sich um mindestens { $value }. Die anderen Ziffern sind kleiner als beide oder größer als beide.
legend_numbered_lockout = Zwei Rauten auf einer Linie unterscheiden sich mindestens um deren Zahl. Die anderen Ziffern sind kleiner als beide oder größer als beide.
noun_nabner = der Nabner-Linie
statement_nabner = keine zwei von { $cells } sind gleich oder folgen aufeinander
legend_nabner = Keine zwei Ziffern auf dieser Linie sind gleich oder folgen aufeinander.
line_nabner = Gelbe Linie
noun_sequence = der Folgenlinie
statement_sequence = { $cells } steigen oder fallen um einen festen Schritt, der 0 sein darf
legend_sequence = Auf dieser Linie steigen oder fallen die Ziffern um einen festen Schritt, der 0 sein darf.
line_sequence = Dunkelgraue Linie
noun_sandwich = dem Sandwich
statement_sandwich = von { $first } bis { $last } ergeben die Ziffern zwischen der { $lowest } und der { $highest } zusammen { $value }
legend_sandwich = Eine einfache Zahl am Rand ist die Summe der Ziffern zwischen der { $lowest } und der { $highest } ihrer Zeile oder Spalte.
noun_x_sum = der X-Summe
statement_x_sum = von { $first } in Richtung { $last } ergeben die ersten X Ziffern { $value }, wobei X die erste ist
legend_x_sum = Eine eingekreiste Zahl am Rand ist die Summe der ersten X Ziffern von ihrer Seite, wobei X die erste ist.
noun_skyscraper = dem Hochhaus-Hinweis
statement_skyscraper = von { $first } bis { $last } sind { $value } Ziffern größer als alle vor ihnen
legend_skyscraper = Eine umrahmte Zahl am Rand zählt von ihrer Seite die Ziffern, die größer sind als alle vor ihnen.
noun_hidden_skyscraper = dem Hinweis auf ein verdecktes Hochhaus
statement_hidden_skyscraper = von { $first } bis { $last } ist die erste Ziffer, die kleiner ist als eine vor ihr, die { $value }
legend_hidden_skyscraper = Eine Zahl in einer Raute am Rand ist von ihrer Seite die erste Ziffer, die kleiner ist als eine vor ihr.
noun_lunchbox = der Lunchbox
statement_lunchbox = entlang { $cells } ergeben die Ziffern zwischen der kleinsten und der größten { $value }
legend_lunchbox = Die Ziffern auf diesem Band sind verschieden, und die zwischen der kleinsten und der größten ergeben seine Zahl.
line_lunchbox = Beige Linie
noun_index = der Indexzelle
statement_index = ist { $first } gleich X, so ist die X-te von { $rest } die { $value }
legend_column_index = Eine schattierte Zelle mit ↔ gibt an, in welcher Spalte ihrer Zeile die Nummer ihrer eigenen Spalte steht.
legend_row_index = Eine schattierte Zelle mit ↕ gibt an, in welcher Zeile ihrer Spalte die Nummer ihrer eigenen Zeile steht.
legend_box_index = Eine schattierte Zelle mit # gibt an, an welchem Platz ihres Blocks, in Leserichtung, die Nummer ihres eigenen Platzes steht.
legend_numbered_room = Eine Zahl unter einem Dach am Rand ist die X-te Ziffer von ihrer Seite, wobei X die erste ist.
noun_table = der Tabelle
statement_table = { $cells } enthalten, in dieser Reihenfolge, { $tuples }
noun_pattern = dem Muster
statement_pattern = { $cells } passen, in dieser Reihenfolge gelesen, zum Muster „{ $pattern }“
noun_count = der Anzahl
statement_count = von { $cells } müssen genau { $value } die Ziffer { $choice } enthalten
noun_any = der Auswahl von Regeln
statement_any = entweder { $alternatives }

## The legends of other rules

legend_calcudoku = Die Ziffern in einem dick umrandeten Käfig ergeben mit seinem Rechenzeichen seine Zahl. Sie dürfen sich wiederholen, aber nicht in einer Zeile oder Spalte.
legend_diagonals = Jede der beiden langen Diagonalen enthält jede Ziffer einmal.
legend_windows = Jedes schattierte Fenster enthält jede Ziffer einmal.
legend_anti_knight = Zellen im Abstand eines Springerzugs sind verschieden.
legend_anti_king = Zellen, die sich berühren, auch über Eck, sind verschieden.
legend_disjoint_groups = Zellen am selben Platz ihrer Blöcke sind verschieden.
legend_non_consecutive = Benachbarte Ziffern ohne Punkt folgen nie aufeinander.
legend_non_ratio = Von benachbarten Ziffern ohne Punkt ist nie eine das Doppelte der anderen.
legend_non_xv = Benachbarte Ziffern ohne X oder V ergeben nie 5 oder 10.
legend_global_entropy = Jedes Quadrat aus 2×2 Zellen enthält eine niedrige, eine mittlere und eine hohe Ziffer.
