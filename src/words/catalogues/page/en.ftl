# The playground's words in English, which any other language falls back to. `docs/languages.md` says how to add one.
# A message may have text, arguments, and choices by an argument. The page knows no more of Fluent's syntax.

## The frame of the page

page_title = sudokud playground
tagline = Solve, check, explain and make Sudoku puzzles over HTTP.
pages = Pages
language = Language
api_docs = API docs
last_request = The last request
copy = Copy
copy_as = Copy as { $form }
shown_as = As { $form }
copied = Copied
not_copied = Can't copy
more_items = { $count } more

## The board and its controls

board = Board
sudoku_board = Sudoku board
zoom = Zoom
edit_clues = Edit clues
digits = Digits
erase = Erase
undo = Undo
redo = Redo
pencil = Pencil
pencil_tip = Digits switch pencil marks on and off
candidates = Candidates
candidates_tip = Show the digits that the rules leave each cell, in place of your own marks
rules = Rules
keys = Arrows move, digits fill, Delete erases, Enter switches the pencil, Ctrl+Z undoes, and Esc returns to the board.
two_figures = For 12, type 1 and 2, or C.

## Captions

loading = Loading…
no_puzzle = No puzzle
shared_puzzle = Shared puzzle
your_puzzle = Your puzzle
title_classic = { $level } { $size }
title_variant = { $level } { $size } { $variant }
title_layout = { $level } { $variant }
title_practice = Practice: { $technique }
title_done = { $title }, done ✓
title_by = { $title }, by { $author }

## The buttons beside the board

questions = Questions
reply = Reply
notes = Notes on how the puzzle was read
solve = Solve
hint = Hint
check = Check
rate = Rate
explain = Explain
previous = Previous
next = Next
apply = Apply
close = Close
place_among_steps = Place among the steps
restart = Restart
print = Print
copy_link = Copy link
more_hints = More hints
cell_hint = Hint for the selected cell
for_setter = For a setter
count_solutions_button = Count solutions
steps_so_far = Steps so far
clue_kind = Kind of clue to suggest
given_digits = Given digits
suggest_clues = Suggest clues
title = Title
author = Author
spare_clues = Spare clues
sudokupad_link = SudokuPad link

## Getting a puzzle

new_puzzle = New puzzle
size = Size
level = Level
level_beginner = Beginner
variant = Variant
generate = Generate
blank = Blank
paste_label = Or paste one: a line, rows, a framed grid, CSV, JSON, or a link of SudokuPad, Sudoku Maker or f-puzzles
load = Load
examples = Examples
no_examples = The examples couldn't be loaded. Reload to try again.
example_killer = Killer
example_jigsaw = Jigsaw
example_diagonals = Diagonals
example_windoku = Windoku
example_anti_knight = Anti-knight
example_anti_king = Anti-king
example_lines_and_dots = Lines and dots
example_tall_boxes = Tall boxes
example_needs_an_x_wing = Needs an X-Wing
example_no_solution = No solution
example_several_solutions = Several solutions
variant_classic = classic
variant_killer = killer
variant_jigsaw = jigsaw
variant_diagonals = diagonal
variant_windows = Windoku
variant_anti_knight = anti-knight
variant_anti_king = anti-king
variant_thermo = thermo
variant_arrow = arrow
variant_kropki = kropki
variant_sandwich = sandwich
variant_xv = XV
variant_whisper = whisper
variant_renban = renban
variant_little_killer = little killer
variant_strict_kropki = strict kropki
variant_calcudoku = Calcudoku
variant_futoshiki = Futoshiki
variant_samurai = Samurai
too_rare = Time ran out in the search for a puzzle of this kind ({ $title }). Try again, or choose another.
cannot_draw = This page can't draw the cages, lines, marks or regions of this variant. Set it in Sudoku Maker or f-puzzles, and paste its link here.

## Pasting

nothing_to_load = Nothing to load
paste_first = Paste or type a puzzle into the box first.
several_puzzles = There are { $count } puzzles here
one_at_a_time = The board holds one at a time.
open_first = Open the first
partly_read = Not all of this can be read
first_can_open = You can open the first puzzle that could be read.
read_as_size = Read it as { $size }
read_as_hexadecimal = Read 0 to F as 1 to 16
read_by_size_menu = This was read as { $size }, as the Size menu says.
givens_and_entries = The `givens` are the clues, and the other filled cells of the grid are your entries.

## Links of the playground

damaged_entries = The entries in this link are damaged.
damaged_marks = The pencil marks in this link are damaged.
damaged_rules = The rules in this link are damaged.
damaged_clues = The clues in this link are damaged.
strikes_hidden = Tick “Candidates” to see those that were struck out in this link.

## Practice

practise_technique = Practise a technique
technique = Technique
practise = Practise
practise_another = Practise another
practice_find = Find the { $technique }
practice_strike = Strike out the candidates that it rules out: tick “Pencil”, and enter each in its cell. Hint shows where.
practice_place = Enter the digit that it gives. Hint shows where.
practice_so_far = You have { $found } of { $total }.
practice_not_done = Nothing is wrong, but the step that Hint shows is still to be made.
practice_spoilt = You have its result, but something else is wrong. Check says what.
practice_done = Done: { $technique }
practice_struck = All the candidates that it rules out are gone. You can play on.
practice_placed = That digit is right. You can play on.
practice_gone = The technique that this link names isn't the next step, so it opens as an ordinary game.

## A sheet to print

sheet_to_print = A sheet to print, of the kind above
puzzles = Puzzles
per_page = To a page
solutions = Solutions
none = None
to_a_page = { $count } to a page
paper = Paper
a4_or_letter = A4 or Letter
six_by_nine = 6×9 inches
page_numbers = Page numbers
make_sheet = Make the sheet
sheet_ready = A sheet of { $count } puzzles is ready
sheet_opens = It opens in a new tab, to print or to save.
open_sheet = Open the sheet
sheet_withdrawn = The sheet had other puzzles than you have now chosen. Make it again.

## Waiting for the server

task_solving = Solving
task_checking = Checking
task_rating = Rating
task_hinting = Finding a hint
task_explaining = Explaining
task_counting = Counting the solutions
task_suggesting = Looking for clues to add
task_sparing = Looking for spare clues
task_linking = Making the link
task_changing = Changing the rules
task_generating = Generating
task_clearing = Clearing the grid
task_reading = Reading the puzzle
task_opening = Opening the link
task_example = Opening the example
task_printing = Making the sheet
task_translating = Translating
task_running = { $task }…
task_failed = { $task } failed
task_stopped = { $task } was stopped, as the board has changed.
waiting = Waiting for the server.
waiting_for_check = Waiting for the server to check the board…
cancel = Cancel
try_again = Try again
no_puzzle_open = No puzzle is open
not_checked = The board wasn't checked
play_on = You can play on.

## The state of the board

count_clues = { $count } { $count ->
        [one] clue
       *[other] clues
    }
count_givens = { $count } { $count ->
        [one] given
       *[other] givens
    }
count_cages = { $count } { $count ->
        [one] cage
       *[other] cages
    }
count_other_clues = { $count } other { $count ->
        [one] clue
       *[other] clues
    }
count_cells = { $count } cells
empty_grid = An empty grid
playing_advice = Fill in the board, or ask for a hint.
editing_advice = What you type changes the clues. Untick “Edit clues” to play.
finished = Finished
won = Every cell is filled, and no rule is broken.
won_as_read = Every cell is filled, and no rule that was read is broken. The one that was left aside wasn't checked.
a_rule_is_broken = A rule is broken
clues_break_rule = The clues break a rule
check_repairs = Check looks for a repair.

## Rules and conflicts. A $rule is a `noun_` message of the main catalogue, with or without its place, or a `flag_` message

digit_in_cell = { $digit } in { $cell }
rule_with_clue = { $rule } ({ $clue })
rule_numbered = { $rule }, no. { $number }
letter_v = the V
letter_x = the X
rule_broken = What is in { $cells } doesn't fit { $rule }.
digit_repeats = The digit { $digit } repeats { $place }: { $cells }.
repeat_row = in row { $row }
repeat_column = in column { $column }
repeat_box = in one box
repeat_region = in one region
repeat_window = in one window
repeat_diagonal = on a diagonal
repeat_anti_knight = a knight's move apart
repeat_anti_king = in cells that touch
repeat_disjoint_groups = at the same place of its boxes
repeat_in_rule = within { $rule }
more_conflicts = { $count } more can be seen on the board.
flag_diagonals = the diagonals
flag_windows = the shaded windows
flag_anti_knight = the knight's move rule
flag_anti_king = the rule for cells that touch
flag_disjoint_groups = the rule for the same places of boxes
flag_non_consecutive = the rule against consecutive neighbours
flag_non_ratio = the rule against a neighbour's double
flag_non_xv = the rule against neighbours that add up to 5 or 10
flag_global_entropy = the rule for squares of 2×2 cells

## What a move has done, or why it did nothing

editing_on = “Edit clues” is now on.
editing_off = “Edit clues” is now off, so that you can play.
candidates_on = “Candidates” is now on.
revealed_dropped = Digits from Solve and from hints were taken off, as they may no longer hold.
strikes_dropped = Candidates that were struck out are back, as they may be possible now.
pencil_in_filled = { $cell } is filled. Erase it to use the pencil there.
already_ruled_out = The rules already keep { $digit } out of { $cell }.
board_of_explanation = This board is the explanation's. Close it to return to your game.
cell_is_clue = { $cell } is a clue. Tick “Edit clues” to change it.
restarted = The board is clear again. Undo brings your game back.
restarted_practice = This is the position to practise again. Undo brings your game back.
steps_closed = The steps are closed, and your game is as it was.
entered_digits = Entered { $entries }.
corrected = That corrected your { $cells }.
struck_out = Struck out { $count } { $count ->
        [one] candidate
       *[other] candidates
    }.
nothing_to_apply = Your board already has all that.
press_ignored = That was ignored, as another button was here before. If you meant it, press somewhere else first.

## Answers to Solve, Hint, Check, Rate and Explain

solved = Solved
only_solution = This is the only solution.
maybe_other_solutions = There may be other solutions.
several_solutions = Several solutions
one_of_them = This is one of them.
solutions_differ = They differ in the { $count } shaded cells.
entries_fit_none = Each of your entries is in one of them, but none has them all.
undecided = Undecided
no_solution = No solution
clues_clash = The marked clues can't all hold: { $clues }.
choose_repair = Any one of these changes leaves exactly one solution:
no_repair = No change of one clue leaves exactly one solution.
make_clue = Make { $cell } { $digit }
erase_clue = Erase { $cell }
remove_rule = Remove { $rule }
change_rule = Change { $rule } to { $value }
repaired = Repaired
now_one_solution = The puzzle now has exactly one solution.
no_mistakes = No mistakes
has_one_solution = The puzzle has exactly one solution.
count_mistakes = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
wrong_entries = No solution has { $entries }.
wrong_strikes = The right digit has been struck from the candidates of { $cells }.
take_back = Take { $count ->
        [one] it
       *[other] them
    } back
cell_filled = { $cell } is filled
select_empty_cell = Select an empty cell to get a hint for it.
no_step_left = Every cell is filled, so there is no step to take.
nothing_to_rate = Nothing to rate
all_clues = Every cell is a clue, so it takes no step.
rated = Rated { $rating }: { $level }
rated_at_least = Rated at least { $rating }: { $level }
takes_techniques = It takes { $techniques }.
technique_times = { $technique } ×{ $count }

## Drafts, and other answers for a setter

count_them = Count them
suggest_a_clue = Suggest a clue
count_solutions = { $count } { $count ->
        [one] solution
       *[other] solutions
    }
count_solutions_at_least = { $count } solutions or more
possible_shown = The board shows the digits that each cell has in some solution.
settled_cells = { $count } empty { $count ->
        [one] cell is
       *[other] cells are
    } the same in all of them.
needs_no_clue = The puzzle needs no further clue.
steps_hold_in_all = There are several solutions. These steps hold in all of them.
no_draft_step = No step that holds in all of them leads further here.
rated_so_far = The part that they all share is rated { $rating }.
suggestions = Clues that you could add
suggestions_best = These leave the fewest solutions.
suggestions_sampled = Not all could be compared, so there may be better ones.
no_suggestions = No clue of this kind helps
try_other_clues = Choose another kind under “For a setter”.
add_clue = Add { $clue }: { $solutions }
add_rated_clue = Add { $clue }: { $solutions }, rated { $rating }
clue_added = The clue is on the board. Undo takes it off.
now_rated = The puzzle is rated { $rating }.
no_spare_clues = No spare clues
all_needed = Without any one of them, there would be several solutions.
count_spare_clues = { $count } spare { $count ->
        [one] clue
       *[other] clues
    }
could_go = Any one of these could go, and leave one solution.
link_ready = The link for SudokuPad is ready
link_checks = It has the solution, so that SudokuPad can check a player.
link_cannot_check = SudokuPad can't check a player, as no single solution is known.
link_only_draws = Some rules are only drawn and stated there, so it won't point out where they are broken.
copy_sudokupad = Copy the SudokuPad link

## A puzzle that may have lost a rule

rule_missing = A rule may be missing
see_note_on_loss = The note below says what was left aside.
loss_may_be_cause = A rule that was left aside may be the cause.
fit_whole = What was read has exactly one solution, so every button works.
fit_open = What was read has several solutions. You can play, and Hint, Explain and Check give what holds in all of them. Solve and Rate need the missing rule.
fit_contradicted = What was read doesn't lead to the setter's solution. You can fill in the board and print it, but a marked clash may be none, and Solve, Hint, Rate and Explain can't help.
fit_unknown = You can play, but answers heed only the rules that are listed with the board.

## Notes of the service, by their code

note_rules_ignored = Something that may be a rule was left aside.
note_rules_inferred = These rules were recovered from the link's drawings, words and solution: { $rules }.
note_box_inferred = The boxes aren't the usual ones, but those that the text shows.
note_regions_inferred = The text beside the grid was read as a jigsaw's regions.
note_layout_inferred = The 21×21 cells were read as the five grids of a Samurai.
note_symbols_inferred = The letters were read as digits, with A as 1.
note_blanks_inferred = Spaces were read as empty cells.
note_lines_joined = Several lines were read as one.
note_entries_read = The digits that a player had entered were read as clues.
note_text_ignored = Some of the text isn't a part of the puzzle.

## Errors, by their code

error_unreachable = The server can't be reached.
error_too_slow = The server took too long to answer.
error_gateway = The server answered { $status }.
error_unreadable = The server's answer can't be read.
error_page = The page has a fault.
error_malformed_body = The text is cut off or damaged.
error_invalid_request = A field is missing or wrong.
error_invalid_grid = The grid can't be read.
error_invalid_rules = The rules can't be read.
error_unsupported = This page can't do that.
error_conflicting_givens = The clues break a rule.
error_no_solution = The clues have no solution.
error_multiple_solutions = The clues have several solutions.
error_time_limit_exceeded = The search ran out of time.
error_body_too_large = This is more than the server takes at once.
error_request_timeout = The connection is too slow.
error_overloaded = The server is busy.
error_internal = The server has a fault.

## The place and the cause of an error or a note. `web/causes.js` says which detail each is for

on_line = Line { $line }: { $cause }
in_puzzle = Puzzle { $number }: { $cause }
cause_cell_count = { $count } { $count ->
        [one] cell
       *[other] cells
    }; a { $size } grid has { $needed }.
cause_row_length = Row { $row } has { $count } { $count ->
        [one] cell
       *[other] cells
    }; a { $size } grid needs { $needed }.
cause_row_count = { $count } { $count ->
        [one] row
       *[other] rows
    }; a { $size } grid needs { $needed }.
cause_bad_cell = { $cell } is { $symbol }, and not a digit from 1 to { $highest } or a blank.
cause_zero_and_blank = { $cell } is 0, but other cells use another mark for a blank.
cause_no_grid = { $text } isn't a row of cells.
cause_short_link = A short link holds no puzzle itself. Open it, and copy the puzzle's full link or its cells.
cause_damaged_link = The link is cut off or damaged. Copy it again, whole.
cause_foreign_link = This program's puzzles can't be read. Paste a link of SudokuPad, f-puzzles or Sudoku Maker.
cause_custom_rule = The puzzle has a rule that isn't known here: { $name }.
cause_unknown_rule = The puzzle has a rule that isn't known here, and that has no name.
cause_words = The setter's rules say: { $words }
cause_other_solution = The link's own solution isn't the one that these rules give.
cause_no_words = The link has no words for any rule but its cages.
cause_named_variant = Line { $line } names a variant ({ $variant }), but a name alone sets no rule.
cause_rule_on_line = Line { $line } may state one, in a form that can't be read.
cause_broken_json_at = The JSON can't be read beyond character { $column } of line { $line }.
cause_unknown_field = The field { $name } isn't known here.
cause_missing_field = The field { $name } is needed.
cause_rule_name = No rule is called { $name }.
cause_cage_sum = The cage at { $cell } can't add up to { $sum }, but only to between { $least } and { $most }.
cause_drawings = These drawings weren't understood, and aren't shown: { $drawings }.
coloured_drawings = { $drawings } in { $colour }
drawing_diagonal = { $count } { $count ->
        [one] diagonal
       *[other] diagonals
    }
drawing_arrow = { $count } { $count ->
        [one] arrow
       *[other] arrows
    }
drawing_line = { $count } { $count ->
        [one] line
       *[other] lines
    }
drawing_pill = { $count } { $count ->
        [one] pill
       *[other] pills
    }
drawing_inequality_sign = { $count } inequality { $count ->
        [one] sign
       *[other] signs
    }
drawing_dot = { $count } { $count ->
        [one] dot
       *[other] dots
    }
drawing_edge_clue = { $count } { $count ->
        [one] clue
       *[other] clues
    } between cells
drawing_corner_clue = { $count } { $count ->
        [one] clue
       *[other] clues
    } on corners
drawing_outside_clue = { $count } { $count ->
        [one] clue
       *[other] clues
    } outside the grid
drawing_diagonal_clue = { $count } { $count ->
        [one] clue
       *[other] clues
    } for diagonals
drawing_cage = { $count } { $count ->
        [one] cage
       *[other] cages
    }
drawing_circle = { $count } { $count ->
        [one] circle
       *[other] circles
    }
drawing_square = { $count } { $count ->
        [one] square
       *[other] squares
    }
drawing_cell = { $count } shaded { $count ->
        [one] cell
       *[other] cells
    }
drawing_other_drawing = { $count } other { $count ->
        [one] drawing
       *[other] drawings
    }
colour_hollow = outline
colour_white = white
colour_grey = grey
colour_black = black
colour_red = red
colour_orange = orange
colour_yellow = yellow
colour_green = green
colour_teal = teal
colour_blue = blue
colour_purple = purple
colour_pink = pink

## What a screen reader says of a cell

cell_empty = empty
cell_gap = outside the grids
cell_clue = clue
cell_revealed = revealed
cell_placed = found by this step
cell_mistake = mistake
cell_breaks_rule = breaks a rule
cell_opposed = clashes with an entry
cell_ambiguous = differs between solutions
cell_in_clash = part of the clash
cell_under_clash = under a rule of the clash
cell_spare = could go
cell_under_spare = under a rule that could go
cell_in_area = look here
cell_in_pattern = part of the pattern
cell_candidates = candidates { $digits }
cell_marks = marks { $digits }
cell_under_rule = in { $rule } of { $cells }
in_region = region { $number }
on_diagonal = diagonal { $number }
in_window = window { $number }
role_stated = given
role_member = in the pattern
role_pivot = pivot
role_on = taken as true
role_off = taken as false
role_removed = struck out
