# English, which any other catalogue falls back to. `docs/languages.md` says how to add one.
# Most messages are clauses: they get their capital and their full stop where they make a sentence.

## Lists

list_and = { $others } and { $last }
list_or = { $others } or { $last }
list_nor = { $others } or { $last }
list_of_clauses = { $others }, and { $last }
range = { $least } to { $most }

## Units

in_grid = { $unit } of grid { $grid }
rows = rows { $numbers }
columns = columns { $numbers }
unit_box = box { $number }
unit_region = region { $number }
unit_row = row { $number }
unit_column = column { $number }
unit_diagonal = diagonal { $number }
unit_window = window { $number }
unit_group = group { $number }

## Nudges

look_at = Look at { $rule }.
look_at_and = Look at { $rule }, and what it means for { $units }.
look_in = Look for { $pattern } in { $units }.
look_around = Look for { $pattern } around { $unit }.
look_nowhere = No technique helps here; try the candidates of a cell in { $unit }.
stage_of = Step { $number } of { $count }: { $heading }
stage_where = Where to look
stage_pattern = The pattern of the { $name }
stage_result = { $name } ({ $rating })
which_digit = Which digit is left for { $cell }?
which_candidates = Which candidates can you rule out of { $cells }?
shaded_cells = the shaded cells
look_at_digits = Look at where { $digits } can go in { $cells }.
key_to_chain = The chain takes solid marks to be true, and hollow ones false.
key_to_pivot = It turns on the square marks.

## A step is its reason and its conclusion

step = { $reason }, so { $conclusion }
placed = { $cell } is { $digit }
ruled_out = { $cells } can't be { $digits }
marked_pattern = the marked candidates form { $pattern }
marked_candidates_go = the { $count } struck candidates go
rule_says = The rule says: “{ $label }”
since_ruled_out = This counts candidates that have since been ruled out.
since_filled = { $cells } { $cells_count ->
        [1] has since been filled, but wasn't
       *[other] have since been filled, but weren't
    } given.

## Singles, locked candidates, subsets and fish

last_cell = { $cell } is the last empty cell of { $unit }
only_place = in { $unit }, only one cell can hold { $digit }
only_digit = every other digit is ruled out of { $cell }
locked = in { $unit }, the { $digit } can only go in { $cells }, which leaves it no other place in { $other }
then_only_place = { $reason }. Then only one cell of { $unit } can hold { $digit }
common_peers = in { $unit }, the { $digit } can only go in { $cells }, each of which must differ from { $peers }
naked_set = in { $unit }, { $cells } can hold only { $digits }, and use them up
naked_set_by_rule = { $cells } differ by { $rule }. They can hold only { $digits }, and use them up
hidden_set = in { $unit }, the digits { $digits } fit only in { $cells }, and fill them
then_only_cell = { $reason }. Then only one of its cells can hold { $digit }
fish = in { $lines }, the { $digit } can only go in { $crossing }, which leaves it no other place in those { $kind ->
        [row] rows
       *[other] columns
    }

## Wings

wing = { $body } hold only { $digits }. If { $tip } isn't { $z } it is { $x }, which they then lose, and they need { $z }. Either way { $cells } is { $z }
wing_of_three = the pivot { $pivot } can only be { $digits }. If it is { $x }, { $tip } is { $z }. If it is { $y }, { $other } is { $z }. In any case { $cells } is { $z }
closed_wing = { $body } hold only { $digits }, and lose whichever of { $tied } is in { $tip }. Together these cells hold each of the digits once
w_wing = { $cells } both hold only { $digits }. In { $unit }, the { $x } is in { $places }, and either place sees one of them, which is then { $z }

## Strong links on one digit

strong_link = in { $unit } it is in { $one } or else in { $other }
sees = { $one } sees { $other }
open_links = follow { $digit }: { $links }. Since { $joints }, it must be in { $cells }
closed_links = follow { $digit }: { $links }. Since { $joints }, and { $last }, the loop puts it on one side of each of these joints

## Uniqueness

deadly = if { $cells } held only { $pair }, the two could swap and the puzzle would have two solutions. Hence { $escape }
escape_by_other = { $cells } must hold something else
escape_by_digit = { $cells } must be { $digit }
escape_beside_digit = { $cells } must hold something else, and the other one is needed for the { $digit } of { $unit }
escape_into_naked_set = { $cells } must be { $extras }, and with { $others } uses up { $digits } in { $unit }
escape_into_hidden_set = { $cells } may take only one of { $digits }, and in { $unit } the rest must fill { $others }
hidden_rectangle = { $corner } must not be { $other }. If it were, the { $digit } of { $units } could only go in the two corners beside it, and { $opposite } would be { $other }
bug = without the { $digit } in { $cells }, every empty cell would have two candidates and every digit two places in each unit, and such a board never has exactly one solution. Hence { $one } is { $digit }

## Chains. `is` and `is_not` are their statements, and `because` adds the ground for one

is = { $cells } is { $digits }
is_not = { $cells } isn't { $digits }
is_nowhere = no { $digit } is in { $cells }
because = { $statement } ({ $ground })
ground_statement = as { $statement }
ground_rule = by { $rule }
ground_last_candidate = its last candidate
ground_last_place = last place in { $unit }
ground_set = without the { $lost }, { $cells } must hold { $digits }
supposing = if { $premise }, then { $rest }
supposing_alone = if { $premise }, that is so at once
supposing_in_turn = if { $premise }, then in turn { $rest }
chain_closes = that closes a loop, in which one of each two cells that share a digit must hold it
chain_ends = hence { $first } or { $last }
chain_holds = either way { $cells } is { $digit }
ends_agree = both ends rule out the same, given { $rules }
contradiction = then { $cell } both is and isn't { $digit }
both_cases_agree = whether or not { $cell } is { $digit }, it ends the same way
candidates_agree = every candidate of { $cell } ends the same way
places_agree = every place for { $digit } in { $unit } ends the same way
trial = no technique here leads to a digit. Trying each candidate of { $cell } shows that only { $digit } leads to a solution

## Cages and constraints. A `rule` is a `noun_` message, or a `rule_at`

noun_cage = the cage
noun_cage_of = the { $target } cage
noun_neighbours = the rule for neighbours
noun_board = the rules
rule_at = { $rule } at { $cell }
rule_between = { $rule } on { $cells }
rule_along = { $rule } from { $first } to { $last }
rule_that = the rule that { $demand }
sums_in = the sums in { $units }
by_rule = by { $rule }, { $demand }
knowing = { $claim }. Here { $facts }
fact_is = { $cells } { $cells_count ->
        [1] is
       *[other] are
    } { $digit }
fact_only = { $cells } can only be { $digits }
fact_at_least = { $cells } must be at least { $digit }
fact_at_most = { $cells } can be at most { $digit }
knowing_much = { $claim }, and only some digits fit what its cells can still hold
needs_digits = that takes { $digits_count ->
        [1] the digit { $digits } in
       *[other] the digits { $digits } among
    } { $cells }
thermo_place = { $cell } is cell { $place } of { $length } on a thermometer
thermo_rises = the digits rise along the thermometer from { $first } to { $last }
cage_total = the cage at { $cell } adds up to { $total }
cage_of_one = { $cage } and has no other cell
cage_leaves = { $cage }, which leaves { $rest }
cage_sets = { $cage }, which can only be { $sets }
then_only_sets = { $claim }. That leaves only { $sets }
cage_rest = { $cage }, and its empty cells to { $rest }
cage_count = { $cage }, in { $count } different digits
area_total = { $units } { $count ->
        [1] makes
       *[other] make
    } { $total }
cages_within = { $count ->
        [1] its
       *[other] their
    } cages make { $total }
cages_across = the cages that cover all but { $cells } make { $total }
cages_over = the cages that cover this make { $total }
sums_total = { $rules } { $rules_count ->
        [1] makes
       *[other] make
    } { $total }
sums_taken = take away what is known from { $rules }
innie = { $area }; { $taken }; that leaves { $equation }
splits = { $claim }, which splits { $rule }
joined_sums = together, { $rules } give { $equation }, and the digits in { $unit } differ
leftovers = the same digits are in { $lines } as in { $regions }, and likewise in the cells left over: { $inside } match { $outside }

## What a part of a constraint demands

demand_equal = { $cells } are equal
demand_less = { $first } is less than { $last }
demand_not_greater = { $first } is no greater than { $last }
demand_apart = { $cells } differ by { $value } or more
demand_same_third = { $cells } come from the same third of the digits
demand_other_third = { $cells } come from different thirds of the digits
demand_same_remainder = { $cells } leave the same remainder by { $value }
demand_other_remainder = { $cells } leave different remainders by { $value }
demand_points_at = if { $first } is { $place } then { $last } is { $digit }
demand_pointed_at = { $last } is { $digit } only if { $first } is { $place }
demand_not_consecutive = { $cells } aren't consecutive
demand_not_double = neither of { $cells } is twice the other
demand_not_five_or_ten = { $cells } don't add up to 5 or 10
demand_digits = { $cell } is { $digits }
demand_equation = { $equation }
demand_each_third = { $cells } have a low, a middle and a high digit
demand_something = only some digits fit the cells from { $first } to { $last }

## What follows from a supposition through a few rules, and the dead end that it comes to

class_low = low
class_middle = middle
class_high = high
class_odd = odd
class_even = even
ground_class_count = { $unit } has { $digits } once each
ground_unit = { $unit } has each digit once
dead_end_rule = then nothing fits { $rule }
dead_end_neighbour = then whatever fits { $rule } leaves no digit for { $cells }
dead_end_cell = then { $cell } has no digit left
dead_end_twice = then { $cells } are both { $digit }, though they must differ
dead_end_digit = then { $unit } has no place for { $digit }
dead_end_crowded = then in { $unit }, { $cells } have only { $digits } between them
dead_end_homeless = then in { $unit }, the digits { $digits } have only { $cells } to go in
suppose = suppose that { $premise }
through_rules = suppose that { $premise }, and follow { $rules }
rules_in_shade = the rules through the highlighted cells
leaves_cases = if { $premise }, the rules leave { $cell } only { $digits }
in_case = follow { $digit } from there, and { $ending }

## A puzzle in words. An `in_full_` message states a rule for a reader who has no picture

board_in_words = The board has { $rows } rows and { $columns } columns. A cell is named by its place: r1c2 is in row 1 from the top and column 2 from the left.
lines_and_listed_regions = row, column and region
symbols_in_words = In that order, these symbols count as the digits 1 to { $highest }.
gaps_in_words = A gap lies in no grid, and takes no digit.
boxes_in_words = The boxes are { $rows } cells tall and { $columns } wide. From corner to corner, they are { $boxes }.
candidates_in_words = { $digits_count ->
        [0] { $cell } has no candidate.
       *[other] { $cell } may still be { $digits }.
    }
unit_in_words = No digit repeats in { $unit }, which is { $cells }.
exempt_pairs = That rule doesn't apply to { $pairs_count ->
        [1] the pair
       *[other] the pairs
    } { $pairs }.
on_loop = { $clause } (this line is a closed loop: its first cell counts once, and the rule runs on past it)
in_full_anti_knight = Two cells differ if they are a knight's move apart: two rows and one column, or one row and two columns.
in_full_anti_king = Two cells differ if they share a side or a corner.
in_full_non_consecutive = Two cells that share a side never differ by exactly 1.
in_full_non_ratio = Of two cells that share a side, neither is twice the other.
in_full_non_xv = Two cells that share a side never add up to 5 or 10.
in_full_global_entropy = Every square of 2×2 cells has a low digit ({ $low }), a middle one ({ $middle }) and a high one ({ $high }).
in_full_digits = { $cells } { $cells_count ->
        [1] is
       *[other] are each
    } { $choice }
in_full_odd = { $cells } { $cells_count ->
        [1] is
       *[other] are each
    } odd
in_full_even = { $cells } { $cells_count ->
        [1] is
       *[other] are each
    } even
in_full_quad = the digits in { $cells } include { $digits }
in_full_sum = { $terms_count ->
        [1] { $terms } is { $value }
       *[other] { $terms } add up to { $value }
    }
in_full_product = { $cells_count ->
        [1] { $cells } is { $value }
       *[other] { $cells } multiply to { $value }
    }
in_full_arrow = { $bulb_count ->
        [1] { $bulb } is
       *[other] { $bulb }, read in this order as one decimal number, are
    } { $rest_count ->
        [1] equal to
       *[other] the sum of
    } { $rest }
in_full_region_sum = cut the line { $cells } wherever it passes into another box or region: all its parts have the same sum
in_full_thermo = along { $cells }, each digit is greater than the one before
in_full_slow_thermo = along { $cells }, no digit is less than the one before
in_full_entropic = along { $cells }, two cells that are one or two steps apart are never both low ({ $low }), both middle ({ $middle }) or both high ({ $high })
in_full_modular = along { $cells }, two cells that are fewer than { $value } steps apart leave different remainders when divided by { $value }
in_full_sandwich = { $cells } include a { $lowest } and a { $highest }, and in this order the digits that lie between those two add up to { $value }
in_full_x_sum = if { $first } is X, the first X digits along { $cells } add up to { $value }
in_full_skyscraper = along { $cells }, the number of digits that are greater than all before them, counting the first, is { $value }
in_full_hidden_skyscraper = along { $cells }, the first digit that is less than some earlier one is { $value }
in_full_lunchbox = { $cells } differ, and in this order the digits that lie between the smallest and the largest add up to { $value }
in_full_pattern = the digits in { $cells }, read in this order, match the whole regular expression “{ $pattern }”

## Pictures

legend_units = Each { $units } holds { $digits } once.
legend_short_units = Each cell holds one of { $digits }. Within each { $units }, the digits differ.
legend_layout = The 9×9 grids start at { $corners }. In each, every { $units } holds { $digits } once.
legend_samurai = In each of the five 9×9 grids, every row, column and box holds { $digits } once.
lines_alone = row and column
lines_and_boxes = row, column and box
lines_and_regions = row, column and outlined region
legend_cages = The digits in a dashed cage differ, and add up to the number in its corner.
legend_bare_cages = The digits in a dashed cage without a number differ.
legend_signed_cages = The digits in a cage with a sign make its number by that sign. They may repeat where the other rules allow it.
all_dots = All possible dots are given.
some_dots = Not all possible dots are given.
some_numerals = Not every possible X or V is given.
cage_in_words = { $cells } differ, and add up to { $total }
row_in_words = Row { $number }: { $cells }.
blank = blank
gap = gap
entered = { $digit } (entered)
not_drawn = Not drawn: { $detail }.
one_of_several = This is one of several solutions.
untitled = { $size } Sudoku
puzzle = Puzzle
solution = Solution
by = by { $author }
solution_page = Solution on page { $page }
level_easy = Easy
level_medium = Medium
level_hard = Hard
level_diabolical = Diabolical
other_kind = Variant Sudoku
kind_killer = Killer
kind_jigsaw = Jigsaw
kind_diagonals = Sudoku X
kind_windows = Windoku
kind_anti_knight = Anti-Knight
kind_anti_king = Anti-King
kind_thermo = Thermo
kind_arrow = Arrow
kind_kropki = Kropki
kind_sandwich = Sandwich
kind_xv = XV
kind_whisper = Whispers
kind_renban = Renban
kind_little_killer = Little Killer
kind_strict_kropki = Strict Kropki
kind_calcudoku = Calcudoku
kind_futoshiki = Futoshiki
kind_samurai = Samurai
many_tuples = one of a table's { $count } combinations

## Techniques: the name of each, and what a nudge says to look for

name_hidden_single = Hidden Single
sought_hidden_single = a Hidden Single
name_direct_pointing = Direct Pointing
sought_direct_pointing = a pointing digit that leaves a single
name_direct_hidden_pair = Direct Hidden Pair
sought_direct_hidden_pair = a Direct Hidden Pair
name_naked_single = Naked Single
sought_naked_single = a Naked Single
name_direct_hidden_triple = Direct Hidden Triple
sought_direct_hidden_triple = a Direct Hidden Triple
name_pointing = Pointing
sought_pointing = a pointing pair or triple
name_claiming = Claiming
sought_claiming = a claiming pair or triple
name_naked_pair = Naked Pair
sought_naked_pair = a Naked Pair
name_x_wing = X-Wing
sought_x_wing = an X-Wing
name_hidden_pair = Hidden Pair
sought_hidden_pair = a Hidden Pair
name_naked_triple = Naked Triple
sought_naked_triple = a Naked Triple
name_swordfish = Swordfish
sought_swordfish = a Swordfish
name_hidden_triple = Hidden Triple
sought_hidden_triple = a Hidden Triple
name_skyscraper = Skyscraper
sought_skyscraper = a Skyscraper
name_two_string_kite = Two-String Kite
sought_two_string_kite = a Two-String Kite
name_turbot_fish = Turbot Fish
sought_turbot_fish = a Turbot Fish
name_xy_wing = XY-Wing
sought_xy_wing = an XY-Wing
name_grouped_strong_links = Grouped Strong Links
sought_grouped_strong_links = two grouped strong links
name_xyz_wing = XYZ-Wing
sought_xyz_wing = an XYZ-Wing
name_unique_rectangle = Unique Rectangle
sought_unique_rectangle = a Unique Rectangle
name_unique_loop = Unique Loop
sought_unique_loop = a Unique Loop
name_naked_quad = Naked Quad
sought_naked_quad = a Naked Quad
name_jellyfish = Jellyfish
sought_jellyfish = a Jellyfish
name_hidden_quad = Hidden Quad
sought_hidden_quad = a Hidden Quad
name_three_strong_links = Three Strong Links
sought_three_strong_links = three strong links
name_wxyz_wing = WXYZ-Wing
sought_wxyz_wing = a WXYZ-Wing
name_bug = Bivalue Universal Grave
sought_bug = a Bivalue Universal Grave
name_four_strong_links = Four Strong Links
sought_four_strong_links = four strong links
name_vwxyz_wing = VWXYZ-Wing
sought_vwxyz_wing = a VWXYZ-Wing
name_uvwxyz_wing = UVWXYZ-Wing
sought_uvwxyz_wing = a UVWXYZ-Wing
name_x_cycle = X-Cycle
sought_x_cycle = an X-Cycle
name_y_cycle = Y-Cycle
sought_y_cycle = a Y-Cycle
name_x_chain = X-Chain
sought_x_chain = an X-Chain
name_xy_cycle = XY-Cycle
sought_xy_cycle = an XY-Cycle
name_forcing_chain = Forcing Chain
sought_forcing_chain = a Forcing Chain
name_nishio = Nishio Forcing Chain
sought_nishio = a Nishio Forcing Chain
name_cell_forcing_chain = Cell Forcing Chain
sought_cell_forcing_chain = a Cell Forcing Chain
name_region_forcing_chain = Region Forcing Chain
sought_region_forcing_chain = a Region Forcing Chain
name_dynamic_chain = Dynamic Forcing Chain
sought_dynamic_chain = a Dynamic Forcing Chain
name_trial = Trial
sought_trial = a cell to try
name_common_peers = Common Peers
sought_common_peers = a digit whose places all see the same cell
name_forced_by_rule = Digit Forced by a Rule
sought_forced_by_rule = a digit that a rule forces
name_rule_limit = Limit of a Rule
sought_rule_limit = digits that a rule forbids
name_rule_fit = Fit to a Rule
sought_rule_fit = candidates that don't fit a rule
name_rule_digit = Digit That a Rule Needs
sought_rule_digit = a digit that a rule needs
name_last_in_cage = Last Cell of a Cage
sought_last_in_cage = the last cell of a cage
name_cage_combination = Cage Combination
sought_cage_combination = a cage with few combinations
name_cage_digit = Digit That a Cage Needs
sought_cage_digit = a digit that a cage needs
name_split_cage = Split Cage
sought_split_cage = a cage that can be split
name_innie = Innie
sought_innie = an Innie
name_outie = Outie
sought_outie = an Outie
name_innie_outie = Innie and Outie
sought_innie_outie = an Innie and an Outie
name_w_wing = W-Wing
sought_w_wing = a W-Wing
name_hidden_rectangle = Hidden Rectangle
sought_hidden_rectangle = a Hidden Rectangle
name_grouped_chain = Grouped Chain
sought_grouped_chain = a Grouped Chain
name_als_xz = ALS-XZ
sought_als_xz = an ALS-XZ
name_als_xy_wing = ALS-XY-Wing
sought_als_xy_wing = an ALS-XY-Wing
name_als_chain = ALS Chain
sought_als_chain = an ALS Chain
name_leftovers = Law of Leftovers
sought_leftovers = cells that the regions leave over
name_joined_sums = Sums in One Unit
sought_joined_sums = sums that share a unit
name_digit_classes = Classes of Digits
sought_digit_classes = low and high, or odd and even, digits
name_rule_clash = Clash with a Rule
sought_rule_clash = a digit that clashes with a rule
name_linked_rules = Linked Rules
sought_linked_rules = rules that act on each other
name_marked_single = Marked Single
sought_marked_single = a cell with one pencil mark left
name_supposition = Supposition
sought_supposition = a digit that leads to a dead end
name_cases = Supposition by Cases
sought_cases = a digit that leaves another cell no way on

## Constraints: what a hint calls one, what it demands, and the legend of each way to draw it

noun_group = the group
statement_group = { $cells } differ
legend_group = The digits in a shaded area differ.
legend_diagonal_group = The digits on a marked diagonal differ.
noun_same = the set of equal cells
statement_same = { $cells } are equal
legend_same = Shaded shapes with the same letter hold the same digits in the same places.
noun_digits = the list of candidates
statement_digits = { $cells }: { $choice }
legend_digits = A cell with small digits holds one of them.
noun_odd = the odd cell
statement_odd = { $cells }: odd
legend_odd = A grey circle holds an odd digit.
noun_even = the even cell
statement_even = { $cells }: even
legend_even = A grey square holds an even digit.
noun_quad = the quadruple
statement_quad = { $cells } hold { $digits }
legend_quad = The digits in a circle on a corner are among the four around it.
noun_same_set = the set of same digits
statement_same_set = { $runs } each hold the same digits, in any order
noun_counting_circles = the counting circles
statement_counting_circles = a digit X that is among { $cells } is there exactly X times
legend_counting_circles = A digit in a double circle tells how many of those circles hold it.
noun_greater = the inequality
statement_greater = { $first } is greater than { $last }
legend_greater = A sign between two cells points to the smaller digit.
noun_difference = the white dot
statement_difference = { $cells } differ by { $value }
legend_difference = Digits with a white dot between them differ by 1.
legend_numbered_difference = Digits with a numbered white dot between them differ by its number.
noun_ratio = the black dot
statement_ratio = one of { $cells } is { $value ->
        [2] twice
       *[other] { $value } times
    } the other
legend_ratio = Of digits with a black dot between them, one is twice the other.
legend_numbered_ratio = Of digits with a numbered black dot between them, one is the other times its number.
noun_xv = the X or V
mark_x = the X
mark_v = the V
statement_xv = { $cells } add up to { $value }
legend_xv = Digits with a V between them add up to 5, and with an X to 10.
noun_sum = the sum
statement_sum = { $terms } add up to { $value }
legend_sum = The digits in a dotted outline add up to its number, and may repeat.
noun_little_killer = the little killer
statement_little_killer = { $cells } add up to { $value }
legend_little_killer = A number with an arrow is the sum of the diagonal that it points along. Digits may repeat on it.
noun_arrow = the arrow
statement_arrow = the number in { $bulb } is the sum of { $rest }
legend_arrow = The digits along an arrow add up to the digit in its circle.
legend_pill = The digits along an arrow from a pill add up to the number in it, read to the right or down.
noun_region_sum = the region sum line
statement_region_sum = along { $cells }, each visit to a box has the same sum
legend_region_sum = This line has the same sum in each box that it passes through.
line_region_sum = Light blue line
noun_zipper = the zipper line
statement_zipper = along { $cells }, pairs equally far from the middle have the same sum, which a middle cell holds
legend_zipper = On this line, digits equally far from the middle have the same sum, which a middle cell holds.
line_zipper = Purple line
noun_product = the product
statement_product = { $cells } multiply to { $value }
legend_product = The digits in a dotted outline with a × multiply to its number, and may repeat.
noun_double_arrow = the double arrow
statement_double_arrow = { $first } and { $last } add up to as much as { $inner }
legend_double_arrow = The digits on a line with two arrowheads add up to as much as those in its two circles.
noun_sum_line = the sum line
statement_sum_line = { $cells } can be cut into stretches that each add up to { $value }
legend_sum_line = This line can be cut into stretches that each add up to 10.
line_sum_line = Brown line
legend_numbered_sum_line = This line can be cut into stretches that each add up to its number.
noun_thermo = the thermometer
statement_thermo = { $cells } rise
legend_thermo = Digits rise along a thermometer, from its bulb.
noun_slow_thermo = the slow thermometer
statement_slow_thermo = { $cells } never fall
legend_slow_thermo = Digits never fall along a thermometer with a hollow bulb.
noun_whisper = the whisper line
statement_whisper = along { $cells }, neighbours differ by { $value } or more
legend_whisper = Neighbours on this line differ by { $value } or more.
line_whisper = Green line
legend_numbered_whisper = Where this line has a number, its neighbours differ by that number or more.
noun_renban = the renban line
statement_renban = { $cells } hold consecutive digits, in any order
legend_renban = This line holds a run of consecutive digits, in any order.
line_renban = Lilac line
noun_palindrome = the palindrome
statement_palindrome = { $cells } read the same from both ends
legend_palindrome = This line reads the same from both ends.
line_palindrome = Light grey line
noun_between = the between line
statement_between = of { $cells }, the inner ones lie strictly between the first and the last
legend_between = The digits on a line between two circles lie strictly between those in the circles.
noun_entropic = the entropic line
statement_entropic = along { $cells }, any three in a row are a low, a middle and a high digit{ $thirds }
legend_entropic = Any three digits in a row on this line are a low, a middle and a high one{ $thirds }.
line_entropic = Orange line
noun_modular = the modular line
statement_modular = along { $cells }, any { $value } in a row leave different remainders by { $value }
legend_modular = Any three digits in a row on this line leave different remainders by 3.
line_modular = Teal line
legend_numbered_modular = On this line with a number N, any N digits in a row leave different remainders by N.
noun_lockout = the lockout line
statement_lockout = of { $cells }, the ends differ by { $value } or more, and the others are below both or above both
legend_lockout = Two diamonds on a line differ by { $value } or more. Its other digits are below both or above both.
legend_numbered_lockout = Two diamonds on a line differ by its number or more. Its other digits are below both or above both.
noun_nabner = the nabner line
statement_nabner = no two of { $cells } are equal or consecutive
legend_nabner = No two digits anywhere on this line are equal or consecutive.
line_nabner = Yellow line
noun_sequence = the sequence line
statement_sequence = { $cells } rise or fall by one fixed step, which may be 0
legend_sequence = Along this line the digits rise or fall by one fixed step, which may be 0.
line_sequence = Dark grey line
noun_sandwich = the sandwich
statement_sandwich = from { $first } to { $last }, the digits between the { $lowest } and the { $highest } add up to { $value }
legend_sandwich = A plain number outside is the sum of the digits between the { $lowest } and the { $highest } of its row or column.
noun_x_sum = the X-sum
statement_x_sum = from { $first } toward { $last }, the first X digits add up to { $value }, where X is the first
legend_x_sum = A circled number outside is the sum of the first X digits from its side, where X is the first.
noun_skyscraper = the skyscraper clue
statement_skyscraper = from { $first } to { $last }, { $value } digits are larger than all before them
legend_skyscraper = A boxed number outside counts the digits that are larger than all before them, from its side.
noun_hidden_skyscraper = the hidden skyscraper clue
statement_hidden_skyscraper = from { $first } to { $last }, the first digit that is smaller than one before it is { $value }
legend_hidden_skyscraper = A number in a diamond outside is the first digit from its side that is smaller than one before it.
noun_lunchbox = the lunchbox
statement_lunchbox = along { $cells }, the digits lying between the smallest and the largest add up to { $value }
legend_lunchbox = The digits on this band differ, and those lying between its smallest and its largest add up to its number.
line_lunchbox = Beige line
noun_index = the indexer
statement_index = if { $first } is X, the X-th of { $rest } is { $value }
legend_column_index = A shaded cell with ↔ tells in which column of its row the number of its own column stands.
legend_row_index = A shaded cell with ↕ tells in which row of its column the number of its own row stands.
legend_box_index = A shaded cell with # tells at which place of its box, in reading order, the number of its own place stands.
legend_numbered_room = A number under a roof outside is the X-th digit from its side, where X is the first.
noun_table = the table
statement_table = { $cells } hold, in this order, { $tuples }
noun_pattern = the pattern
statement_pattern = { $cells }, read in this order, match the pattern “{ $pattern }”
noun_count = the count
statement_count = of { $cells }, exactly { $value } must hold { $choice }
noun_any = the choice of rules
statement_any = either { $alternatives }

## The legends of other rules

legend_calcudoku = The digits in a bold cage give its number when added (+), subtracted (−), multiplied (×) or divided (÷), as its sign says. They may repeat, but not in a row or a column.
legend_diagonals = Each of the two long diagonals holds every digit once.
legend_windows = Each shaded window holds every digit once.
legend_anti_knight = Cells a knight's move apart differ.
legend_anti_king = Cells that touch, even at a corner, differ.
legend_disjoint_groups = Cells at the same place of their boxes differ.
legend_non_consecutive = Side by side, digits without a dot are never consecutive.
legend_non_ratio = Side by side, digits without a dot are never one the double of the other.
legend_non_xv = Side by side, digits without an X or a V never add up to 5 or 10.
legend_global_entropy = Every square of 2×2 cells has a low, a middle and a high digit.
