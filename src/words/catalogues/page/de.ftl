# The playground in German, translated by a language model. A $rule is in the dative, as the main catalogue's nouns are.

## The frame of the page

page_title = sudokud-Spielwiese
tagline = Sudokus über HTTP lösen, prüfen, erklären und erzeugen.
pages = Seiten
language = Sprache
api_docs = API-Doku
last_request = Die letzte Anfrage
copy = Kopieren
copy_as = Als { $form } kopieren
shown_as = Als { $form }
copied = Kopiert
not_copied = Geht nicht
more_items = { $count } weiteren

## The board and its controls

board = Spielfeld
sudoku_board = Sudoku-Gitter
zoom = Zoom
edit_clues = Vorgaben ändern
digits = Ziffern
erase = Löschen
undo = Zurück
redo = Vor
pencil = Stift
pencil_tip = Ziffern setzen und entfernen Notizen
candidates = Kandidaten
candidates_tip = Zeigt statt deiner Notizen die Ziffern, die die Regeln jeder Zelle lassen
rules = Regeln
keys = Pfeile bewegen, Ziffern füllen, Entf löscht, Enter schaltet den Stift um, Strg+Z nimmt zurück, und Esc führt zum Gitter.
two_figures = Für 12 tippe 1 und 2, oder C.

## Captions

loading = Lädt…
no_puzzle = Kein Rätsel
shared_puzzle = Geteiltes Rätsel
your_puzzle = Dein Rätsel
title_classic = { $size }, { $level }
title_variant = { $variant } { $size }, { $level }
title_layout = { $variant }, { $level }
title_practice = Übung: { $technique }
title_done = { $title }, geschafft ✓
title_by = { $title }, von { $author }

## The buttons beside the board

questions = Fragen
reply = Antwort
notes = Wie das Rätsel gelesen wurde
solve = Lösen
hint = Tipp
check = Prüfen
rate = Stufe
explain = Erklären
previous = Davor
next = Weiter
apply = Eintragen
close = Schließen
place_among_steps = Stelle in den Schritten
restart = Von vorn
print = Drucken
copy_link = Link kopieren
more_hints = Mehr Tipps
cell_hint = Tipp für die gewählte Zelle
for_setter = Für Rätselautoren
count_solutions_button = Lösungen zählen
steps_so_far = Bisherige Schritte
clue_kind = Art der Vorschläge
given_digits = Vorgegebene Ziffern
suggest_clues = Vorschlagen
title = Titel
author = Autor
spare_clues = Unnötige Hinweise
sudokupad_link = SudokuPad-Link

## Getting a puzzle

new_puzzle = Neues Rätsel
size = Größe
level = Stufe
level_beginner = Einstieg
variant = Variante
generate = Erzeugen
blank = Leeres Gitter
paste_label = Oder füge eines ein: eine Zeile, Zeilen, ein gerahmtes Gitter, CSV, JSON oder einen Link von SudokuPad, Sudoku Maker oder f-puzzles
load = Laden
examples = Beispiele
no_examples = Die Beispiele konnten nicht geladen werden. Lade die Seite neu.
example_killer = Killer
example_jigsaw = Chaos
example_diagonals = Diagonalen
example_windoku = Windoku
example_anti_knight = Anti-Springer
example_anti_king = Anti-König
example_lines_and_dots = Linien und Punkte
example_tall_boxes = Hohe Blöcke
example_needs_an_x_wing = Braucht einen X-Wing
example_no_solution = Keine Lösung
example_several_solutions = Mehrere Lösungen
variant_classic = Klassisch
variant_killer = Killer
variant_jigsaw = Chaos
variant_diagonals = Diagonal
variant_windows = Windoku
variant_anti_knight = Anti-Springer
variant_anti_king = Anti-König
variant_thermo = Thermo
variant_arrow = Pfeile
variant_kropki = Kropki
variant_sandwich = Sandwich
variant_xv = XV
variant_whisper = Flüsterlinien
variant_renban = Renban
variant_little_killer = Little Killer
variant_strict_kropki = Strenges Kropki
variant_calcudoku = Calcudoku
variant_futoshiki = Futoshiki
variant_samurai = Samurai
too_rare = Bei der Suche nach einem solchen Rätsel ({ $title }) lief die Zeit ab. Versuche es noch einmal, oder wähle ein anderes.
cannot_draw = Käfige, Linien, Zeichen und Gebiete dieser Variante kannst du hier nicht zeichnen. Erstelle das Rätsel in Sudoku Maker oder f-puzzles, und füge seinen Link ein.

## Pasting

nothing_to_load = Nichts zu laden
paste_first = Füge zuerst ein Rätsel in das Feld ein.
several_puzzles = Das sind { $count } Rätsel
one_at_a_time = Das Gitter fasst nur eines auf einmal.
open_first = Das erste öffnen
partly_read = Nicht alles ist lesbar
first_can_open = Du kannst das erste lesbare Rätsel öffnen.
read_as_size = Als { $size } lesen
read_as_hexadecimal = 0 bis F als 1 bis 16 lesen
read_by_size_menu = Das wurde als { $size } gelesen, wie unter „Größe“ gewählt.
givens_and_entries = Die `givens` sind die Vorgaben, und die übrigen gefüllten Zellen deine Einträge.

## Links of the playground

damaged_entries = Die Einträge in diesem Link sind beschädigt.
damaged_marks = Die Notizen in diesem Link sind beschädigt.
damaged_rules = Die Regeln in diesem Link sind beschädigt.
damaged_clues = Die Vorgaben in diesem Link sind beschädigt.
strikes_hidden = Schalte „Kandidaten“ ein, um zu sehen, welche in diesem Link gestrichen sind.

## Practice

practise_technique = Eine Technik üben
technique = Technik
practise = Üben
practise_another = Noch eine Übung
practice_find = Gesucht: { $technique }
practice_strike = Streiche die Kandidaten, die dadurch wegfallen: Schalte „Stift“ ein, und tippe jeden in seiner Zelle. „Tipp“ zeigt, wo.
practice_place = Trage die Ziffer ein, die sich daraus ergibt. „Tipp“ zeigt, wo.
practice_so_far = Du hast { $found } von { $total }.
practice_not_done = Nichts ist falsch, aber der Schritt, den „Tipp“ zeigt, fehlt noch.
practice_spoilt = Das Ergebnis stimmt, aber etwas anderes ist falsch. „Prüfen“ sagt, was.
practice_done = Geschafft: { $technique }
practice_struck = Alle Kandidaten, die dadurch wegfallen, sind gestrichen. Du kannst weiterspielen.
practice_placed = Die Ziffer stimmt. Du kannst weiterspielen.
practice_gone = Die Technik aus diesem Link ist nicht der nächste Schritt, daher öffnet er ein gewöhnliches Spiel.

## A sheet to print

sheet_to_print = Ein Blatt zum Drucken, wie oben gewählt
puzzles = Rätsel
per_page = Pro Seite
solutions = Lösungen
none = Keine
to_a_page = { $count } pro Seite
paper = Papier
a4_or_letter = A4 oder Letter
six_by_nine = 6×9 Zoll
page_numbers = Seitenzahlen
make_sheet = Blatt erstellen
sheet_ready = Ein Blatt mit { $count } Rätseln ist fertig
sheet_opens = Es öffnet sich in einem neuen Tab, zum Drucken oder Speichern.
open_sheet = Blatt öffnen
sheet_withdrawn = Das Blatt hatte andere Rätsel, als du jetzt gewählt hast. Erstelle es neu.

## Waiting for the server

task_solving = Lösen
task_checking = Prüfen
task_rating = Einstufen
task_hinting = Tipp suchen
task_explaining = Erklären
task_counting = Lösungen zählen
task_suggesting = Vorschläge suchen
task_sparing = Unnötige Hinweise suchen
task_linking = Link erstellen
task_changing = Regeln ändern
task_generating = Erzeugen
task_clearing = Gitter leeren
task_reading = Rätsel lesen
task_opening = Link öffnen
task_example = Beispiel öffnen
task_printing = Blatt erstellen
task_translating = Übersetzen
task_running = { $task }…
task_failed = { $task }: fehlgeschlagen
task_stopped = „{ $task }“ wurde abgebrochen, da sich das Gitter geändert hat.
waiting = Warte auf den Server.
waiting_for_check = Warte darauf, dass der Server das Gitter prüft…
cancel = Abbrechen
try_again = Noch einmal
no_puzzle_open = Kein Rätsel ist geöffnet
not_checked = Das Gitter wurde nicht geprüft
play_on = Du kannst weiterspielen.

## The state of the board

count_clues = { $count } { $count ->
        [one] Hinweis
       *[other] Hinweise
    }
count_givens = { $count } { $count ->
        [one] Vorgabe
       *[other] Vorgaben
    }
count_cages = { $count } { $count ->
        [one] Käfig
       *[other] Käfige
    }
count_other_clues = { $count } { $count ->
        [one] anderer Hinweis
       *[other] andere Hinweise
    }
count_cells = { $count } Zellen
empty_grid = Ein leeres Gitter
playing_advice = Fülle das Gitter, oder hol dir einen Tipp.
editing_advice = Was du tippst, ändert die Vorgaben. Schalte „Vorgaben ändern“ aus, um zu spielen.
finished = Fertig
won = Alle Zellen sind gefüllt, und keine Regel ist verletzt.
won_as_read = Alle Zellen sind gefüllt, und keine gelesene Regel ist verletzt. Die ausgelassene wurde nicht geprüft.
a_rule_is_broken = Eine Regel ist verletzt
clues_break_rule = Die Vorgaben verletzen eine Regel
check_repairs = „Prüfen“ sucht eine Korrektur.

## Rules and conflicts

digit_in_cell = { $digit } in { $cell }
rule_with_clue = { $rule } ({ $clue })
rule_numbered = { $rule }, Nr. { $number }
letter_v = dem V
letter_x = dem X
rule_broken = Was in { $cells } steht, passt nicht zu { $rule }.
digit_repeats = Die Ziffer { $digit } wiederholt sich { $place }: { $cells }.
repeat_row = in Zeile { $row }
repeat_column = in Spalte { $column }
repeat_box = in einem Block
repeat_region = in einem Gebiet
repeat_window = in einem Fenster
repeat_diagonal = auf einer Diagonale
repeat_anti_knight = im Abstand eines Springerzugs
repeat_anti_king = in Zellen, die sich berühren
repeat_disjoint_groups = am selben Platz ihrer Blöcke
repeat_in_rule = in { $rule }
more_conflicts = Im Gitter siehst du noch { $count }.
flag_diagonals = den Diagonalen
flag_windows = den schattierten Fenstern
flag_anti_knight = der Springerregel
flag_anti_king = der Königsregel
flag_disjoint_groups = der Regel für gleiche Plätze in Blöcken
flag_non_consecutive = dem Verbot aufeinanderfolgender Nachbarn
flag_non_ratio = dem Verbot doppelt so großer Nachbarn
flag_non_xv = dem Verbot von Nachbarn mit der Summe 5 oder 10
flag_global_entropy = der Regel für 2×2-Quadrate

## What a move has done, or why it did nothing

editing_on = „Vorgaben ändern“ ist jetzt an.
editing_off = „Vorgaben ändern“ ist jetzt aus, damit du spielen kannst.
candidates_on = „Kandidaten“ ist jetzt an.
revealed_dropped = Ziffern aus „Lösen“ und aus Tipps wurden entfernt, da sie vielleicht nicht mehr stimmen.
strikes_dropped = Gestrichene Kandidaten sind zurück, da sie jetzt möglich sein können.
pencil_in_filled = { $cell } ist gefüllt. Lösche die Ziffer, um dort zu notieren.
already_ruled_out = Die Regeln schließen die { $digit } in { $cell } schon aus.
board_of_explanation = Dieses Gitter gehört zur Erklärung. Schließe sie, um zu deinem Spiel zurückzukehren.
cell_is_clue = { $cell } ist eine Vorgabe. Schalte dafür „Vorgaben ändern“ ein.
restarted = Das Gitter ist wieder leer. „Zurück“ holt dein Spiel wieder.
restarted_practice = Das ist wieder die Übungsstellung. „Zurück“ holt dein Spiel wieder.
steps_closed = Die Schritte sind geschlossen, und dein Spiel ist wie zuvor.
entered_digits = Eingetragen: { $entries }.
corrected = Das hat { $cells } korrigiert.
struck_out = { $count } { $count ->
        [one] Kandidat
       *[other] Kandidaten
    } gestrichen.
nothing_to_apply = Das steht alles schon in deinem Gitter.
press_ignored = Das wurde ignoriert, weil hier zuvor eine andere Taste lag. War es Absicht, drücke erst auf eine andere Stelle.

## Answers to Solve, Hint, Check, Rate and Explain

solved = Gelöst
only_solution = Das ist die einzige Lösung.
maybe_other_solutions = Es kann weitere Lösungen geben.
several_solutions = Mehrere Lösungen
one_of_them = Das ist eine davon.
solutions_differ = Sie unterscheiden sich in den { $count } schattierten Zellen.
entries_fit_none = Jeder deiner Einträge kommt in einer vor, aber keine hat sie alle.
undecided = Unentschieden
no_solution = Keine Lösung
clues_clash = Die markierten Hinweise passen nicht zusammen. Das liegt an { $clues }.
choose_repair = Nach jeder dieser Änderungen gibt es genau eine Lösung:
no_repair = Keine Änderung eines einzelnen Hinweises führt zu genau einer Lösung.
make_clue = { $cell } auf { $digit } setzen
erase_clue = { $cell } löschen
remove_rule = Weg mit { $rule }
change_rule = Wert von { $rule } auf { $value } setzen
repaired = Korrigiert
now_one_solution = Das Rätsel hat jetzt genau eine Lösung.
no_mistakes = Keine Fehler
has_one_solution = Das Rätsel hat genau eine Lösung.
count_mistakes = { $count } Fehler
wrong_entries = Keine Lösung hat { $entries }.
wrong_strikes = In { $cells } ist die richtige Ziffer aus den Kandidaten gestrichen.
take_back = Zurücknehmen
cell_filled = { $cell } ist gefüllt
select_empty_cell = Wähle eine leere Zelle, um einen Tipp für sie zu bekommen.
no_step_left = Alle Zellen sind gefüllt, also bleibt kein Schritt.
nothing_to_rate = Nichts einzustufen
all_clues = Jede Zelle ist vorgegeben, also braucht es keinen Schritt.
rated = Wertung { $rating }: { $level }
rated_at_least = Wertung mindestens { $rating }: { $level }
takes_techniques = Gelöst wird mit { $techniques }.
technique_times = „{ $technique }“ ×{ $count }

## Drafts, and other answers for a setter

count_them = Zählen
suggest_a_clue = Hinweis vorschlagen
count_solutions = { $count } { $count ->
        [one] Lösung
       *[other] Lösungen
    }
count_solutions_at_least = { $count } Lösungen oder mehr
possible_shown = Das Gitter zeigt die Ziffern, die jede Zelle in irgendeiner Lösung hat.
settled_cells = { $count } leere { $count ->
        [one] Zelle ist
       *[other] Zellen sind
    } in allen gleich.
needs_no_clue = Das Rätsel braucht keinen weiteren Hinweis.
steps_hold_in_all = Es gibt mehrere Lösungen. Diese Schritte gelten in allen.
no_draft_step = Kein Schritt, der in allen gilt, führt hier weiter.
rated_so_far = Der Teil, den alle gemeinsam haben, hat die Wertung { $rating }.
suggestions = Mögliche weitere Hinweise
suggestions_best = Diese lassen die wenigsten Lösungen übrig.
suggestions_sampled = Nicht alle ließen sich vergleichen, es kann also bessere geben.
no_suggestions = Kein Hinweis dieser Art hilft
try_other_clues = Wähle unter „Für Rätselautoren“ eine andere Art.
add_clue = Mit { $clue }: { $solutions }
add_rated_clue = Mit { $clue }: { $solutions }, Wertung { $rating }
clue_added = Der Hinweis steht im Gitter. „Zurück“ entfernt ihn.
now_rated = Das Rätsel hat die Wertung { $rating }.
no_spare_clues = Keine unnötigen Hinweise
all_needed = Fehlte auch nur einer, gäbe es mehrere Lösungen.
count_spare_clues = { $count } { $count ->
        [one] unnötiger Hinweis
       *[other] unnötige Hinweise
    }
could_go = Jeder davon kann einzeln wegfallen, und es bleibt bei einer Lösung.
link_ready = Der Link für SudokuPad ist fertig
link_checks = Er enthält die Lösung, damit SudokuPad Eingaben prüfen kann.
link_cannot_check = SudokuPad kann Eingaben nicht prüfen, da keine eindeutige Lösung bekannt ist.
link_only_draws = Manche Regeln sind dort nur gezeichnet und beschrieben, Verstöße werden also nicht angezeigt.
copy_sudokupad = SudokuPad-Link kopieren

## A puzzle that may have lost a rule

rule_missing = Vielleicht fehlt eine Regel
see_note_on_loss = Die Anmerkung unten sagt, was ausgelassen wurde.
loss_may_be_cause = Das kann an einer ausgelassenen Regel liegen.
fit_whole = Das Gelesene hat genau eine Lösung, also funktioniert alles.
fit_open = Das Gelesene hat mehrere Lösungen. Du kannst spielen, und „Tipp“, „Erklären“ und „Prüfen“ zeigen, was in allen gilt. „Lösen“ und „Stufe“ brauchen die fehlende Regel.
fit_contradicted = Das Gelesene führt nicht zur Lösung des Autors. Du kannst das Gitter füllen und drucken, aber ein markierter Verstoß ist vielleicht keiner, und „Lösen“, „Tipp“, „Stufe“ und „Erklären“ können nicht helfen.
fit_unknown = Du kannst spielen, aber die Antworten beachten nur die Regeln, die beim Gitter stehen.

## Notes of the service, by their code

note_rules_ignored = Etwas, das eine Regel sein kann, wurde ausgelassen.
note_rules_inferred = Aus Zeichnungen, Text und Lösung des Links wurde erschlossen, dass mit { $rules } gespielt wird.
note_box_inferred = Die Blöcke sind nicht die üblichen, sondern die aus dem Text.
note_regions_inferred = Der Text neben dem Gitter wurde als seine Gebiete gelesen.
note_layout_inferred = Die 21×21 Zellen wurden als die fünf Gitter eines Samurai gelesen.
note_symbols_inferred = Die Buchstaben wurden als Ziffern gelesen, mit A als 1.
note_blanks_inferred = Leerzeichen wurden als leere Zellen gelesen.
note_lines_joined = Mehrere Zeilen wurden als eine gelesen.
note_entries_read = Die Einträge eines Spielers wurden als Vorgaben gelesen.
note_text_ignored = Ein Teil des Textes gehört nicht zum Rätsel.

## Errors, by their code

error_unreachable = Der Server ist nicht erreichbar.
error_too_slow = Der Server hat zu lange gebraucht.
error_gateway = Der Server hat mit { $status } geantwortet.
error_unreadable = Die Antwort des Servers ist nicht lesbar.
error_page = Die Seite hat einen Fehler.
error_malformed_body = Der Text ist abgeschnitten oder beschädigt.
error_invalid_request = Ein Feld fehlt oder ist falsch.
error_invalid_grid = Das Gitter ist nicht lesbar.
error_invalid_rules = Die Regeln sind nicht lesbar.
error_unsupported = Das kann diese Seite nicht.
error_conflicting_givens = Die Vorgaben verletzen eine Regel.
error_no_solution = Die Vorgaben haben keine Lösung.
error_multiple_solutions = Die Vorgaben haben mehrere Lösungen.
error_time_limit_exceeded = Bei der Suche lief die Zeit ab.
error_body_too_large = Das ist mehr, als der Server auf einmal annimmt.
error_request_timeout = Die Verbindung ist zu langsam.
error_overloaded = Der Server ist ausgelastet.
error_internal = Der Server hat einen Fehler.

## The place and the cause of an error or a note

on_line = Textzeile { $line }: { $cause }
in_puzzle = Rätsel { $number }: { $cause }
cause_cell_count = { $count } { $count ->
        [one] Zelle
       *[other] Zellen
    }; ein { $size }-Gitter hat { $needed }.
cause_row_length = Zeile { $row } hat { $count } { $count ->
        [one] Zelle
       *[other] Zellen
    }; ein { $size }-Gitter braucht { $needed }.
cause_row_count = { $count } { $count ->
        [one] Zeile
       *[other] Zeilen
    }; ein { $size }-Gitter braucht { $needed }.
cause_bad_cell = In { $cell } steht { $symbol } statt einer Ziffer von 1 bis { $highest } oder einer Lücke.
cause_zero_and_blank = In { $cell } steht 0, aber andere Lücken haben ein anderes Zeichen.
cause_no_grid = { $text } ist keine Reihe von Zellen.
cause_short_link = Ein Kurzlink enthält selbst kein Rätsel. Öffne ihn, und kopiere den vollen Link des Rätsels oder seine Zellen.
cause_damaged_link = Der Link ist abgeschnitten oder beschädigt. Kopiere ihn noch einmal ganz.
cause_foreign_link = Rätsel dieses Programms sind nicht lesbar. Füge einen Link von SudokuPad, f-puzzles oder Sudoku Maker ein.
cause_custom_rule = Das Rätsel hat eine Regel, die hier unbekannt ist: { $name }.
cause_unknown_rule = Das Rätsel hat eine Regel, die hier unbekannt ist und keinen Namen hat.
cause_words = Die Regeln des Autors lauten: { $words }
cause_other_solution = Die Lösung im Link ist nicht die, die diese Regeln ergeben.
cause_no_words = Der Link beschreibt außer den Käfigen keine Regel.
cause_named_variant = Textzeile { $line } nennt eine Variante ({ $variant }), aber ein Name allein setzt keine Regel.
cause_rule_on_line = Textzeile { $line } nennt vielleicht eine, in einer Form, die nicht lesbar ist.
cause_broken_json_at = Das JSON ist ab Zeichen { $column } von Textzeile { $line } nicht lesbar.
cause_unknown_field = Das Feld { $name } ist hier unbekannt.
cause_missing_field = Das Feld { $name } wird gebraucht.
cause_rule_name = Keine Regel heißt { $name }.
cause_cage_sum = Der Käfig bei { $cell } kann nicht { $sum } ergeben, sondern nur { $least } bis { $most }.
cause_drawings = Diese Zeichnungen wurden nicht verstanden und fehlen hier: { $drawings }.
coloured_drawings = { $drawings } in { $colour }
drawing_diagonal = { $count } { $count ->
        [one] Diagonale
       *[other] Diagonalen
    }
drawing_arrow = { $count } { $count ->
        [one] Pfeil
       *[other] Pfeile
    }
drawing_line = { $count } { $count ->
        [one] Linie
       *[other] Linien
    }
drawing_pill = { $count } { $count ->
        [one] Oval
       *[other] Ovale
    }
drawing_inequality_sign = { $count } Ungleichheitszeichen
drawing_dot = { $count } { $count ->
        [one] Punkt
       *[other] Punkte
    }
drawing_edge_clue = { $count } Zeichen zwischen Zellen
drawing_corner_clue = { $count } Zeichen auf Ecken
drawing_outside_clue = { $count } Zeichen am Rand
drawing_diagonal_clue = { $count } Zeichen für Diagonalen
drawing_cage = { $count } { $count ->
        [one] Käfig
       *[other] Käfige
    }
drawing_circle = { $count } { $count ->
        [one] Kreis
       *[other] Kreise
    }
drawing_square = { $count } { $count ->
        [one] Quadrat
       *[other] Quadrate
    }
drawing_cell = { $count } schattierte { $count ->
        [one] Zelle
       *[other] Zellen
    }
drawing_other_drawing = { $count } andere { $count ->
        [one] Zeichnung
       *[other] Zeichnungen
    }
colour_hollow = Umrissform
colour_white = Weiß
colour_grey = Grau
colour_black = Schwarz
colour_red = Rot
colour_orange = Orange
colour_yellow = Gelb
colour_green = Grün
colour_teal = Türkis
colour_blue = Blau
colour_purple = Violett
colour_pink = Rosa

## What a screen reader says of a cell

cell_empty = leer
cell_gap = außerhalb der Gitter
cell_clue = Vorgabe
cell_revealed = aufgedeckt
cell_placed = in diesem Schritt gefunden
cell_mistake = Fehler
cell_breaks_rule = verletzt eine Regel
cell_opposed = widerspricht einem Eintrag
cell_ambiguous = je nach Lösung verschieden
cell_in_clash = Teil des Widerspruchs
cell_under_clash = unter einer Regel des Widerspruchs
cell_spare = kann wegfallen
cell_under_spare = unter einer Regel, die wegfallen kann
cell_in_area = hier suchen
cell_in_pattern = Teil des Musters
cell_candidates = Kandidaten { $digits }
cell_marks = Notizen { $digits }
cell_under_rule = in { $rule } aus { $cells }
in_region = Gebiet { $number }
on_diagonal = Diagonale { $number }
in_window = Fenster { $number }
role_stated = vorgegeben
role_member = im Muster
role_pivot = Angelpunkt
role_on = als wahr angenommen
role_off = als falsch angenommen
role_removed = gestrichen
