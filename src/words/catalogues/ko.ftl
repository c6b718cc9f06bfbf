# Korean, translated by a language model. Of a particle that is written as 은(는), the form that fits is chosen.

## Lists

list_and = { $others }, { $last }
list_or = { $others } 또는 { $last }
list_nor = { $others }, { $last }
list_of_clauses = { $others }. 또 { $last }
range = { $least }~{ $most }

## Units

in_grid = { $grid }번 격자의 { $unit }
rows = { $numbers }행
columns = { $numbers }열
unit_box = { $number }번 박스
unit_region = { $number }번 영역
unit_row = { $number }행
unit_column = { $number }열
unit_diagonal = { $number }번 대각선
unit_window = { $number }번 창
unit_group = { $number }번 그룹

## Nudges

look_at = { $rule }을(를) 보세요.
look_at_and = { $rule }을(를) 보고, { $units }에 어떤 영향을 주는지 살펴보세요.
look_in = { $units }에서 { $pattern }을(를) 찾아보세요.
look_around = { $unit } 주변에서 { $pattern }을(를) 찾아보세요.
look_nowhere = 여기서는 통하는 기법이 없습니다. { $unit }에 있는 칸의 후보를 하나씩 넣어 보세요.
stage_of = { $count }단계 중 { $number }단계: { $heading }
stage_where = 살펴볼 곳
stage_pattern = { $name }의 패턴
stage_result = { $name } ({ $rating })
which_digit = { $cell }에 들어갈 수 있는 숫자는 무엇일까요?
which_candidates = { $cells }에서 지울 수 있는 후보는 무엇일까요?
shaded_cells = 색칠된 칸
look_at_digits = { $cells }에서 { $digits }이(가) 들어갈 수 있는 자리를 보세요.
key_to_chain = 체인에서 채워진 표시는 참, 빈 표시는 거짓으로 봅니다.
key_to_pivot = 네모 표시가 핵심입니다.

## A step is its reason and its conclusion

step = { $reason }. 따라서 { $conclusion }
placed = { $cell }은(는) { $digit }입니다
ruled_out = { $cells }에는 { $digits }이(가) 올 수 없습니다
marked_pattern = 표시된 후보들이 { $pattern }을(를) 이룹니다
marked_candidates_go = 지워진 후보 { $count }개를 뺄 수 있습니다
rule_says = 규칙: “{ $label }”
since_ruled_out = 이미 지운 후보도 포함해서 생각합니다.
since_filled = { $cells }은(는) 지금은 채워져 있지만 처음부터 주어진 칸은 아닙니다.

## Singles, locked candidates, subsets and fish

last_cell = { $cell }은(는) { $unit }의 마지막 빈칸입니다
only_place = { $unit }에서 { $digit }이(가) 들어갈 수 있는 칸은 하나뿐입니다
only_digit = { $cell }에는 다른 숫자가 모두 올 수 없습니다
locked = { $unit }에서 { $digit }은(는) { $cells }에만 들어갈 수 있으므로 { $other }의 다른 칸에는 올 수 없습니다
then_only_place = { $reason }. 그러면 { $unit }에서 { $digit }이(가) 들어갈 칸은 하나만 남습니다
common_peers = { $unit }에서 { $digit }은(는) { $cells }에만 들어갈 수 있고, 이 칸들은 모두 { $peers }과(와) 달라야 합니다
naked_set = { $unit }에서 { $cells }에는 { $digits }만 올 수 있어 이 숫자들을 모두 차지합니다
naked_set_by_rule = { $rule }에 따라 { $cells }은(는) 서로 다릅니다. 이 칸들에는 { $digits }만 올 수 있어 이 숫자들을 모두 차지합니다
hidden_set = { $unit }에서 { $digits }은(는) { $cells }에만 들어갈 수 있어 이 칸들을 모두 채웁니다
then_only_cell = { $reason }. 그러면 { $digit }이(가) 들어갈 칸은 하나만 남습니다
fish = { $lines }에서 { $digit }은(는) { $crossing }에만 들어갈 수 있으므로 그 { $kind ->
        [row] 행
       *[other] 열
    }들의 다른 칸에는 올 수 없습니다

## Wings

wing = { $body }에는 { $digits }만 올 수 있습니다. { $tip }이(가) { $z }이(가) 아니면 { $x }이고, 그러면 이 칸들은 { $x }을(를) 잃어 { $z }이(가) 필요합니다. 어느 쪽이든 { $cells }이(가) { $z }입니다
wing_of_three = 피벗 { $pivot }에는 { $digits }만 올 수 있습니다. { $x }이면 { $tip }이(가) { $z }이고, { $y }이면 { $other }이(가) { $z }입니다. 어느 경우든 { $cells }이(가) { $z }입니다
closed_wing = { $body }에는 { $digits }만 올 수 있고, { $tied } 중 { $tip }에 들어가는 숫자를 잃습니다. 결국 이 칸들에는 각 숫자가 한 번씩 들어갑니다
w_wing = { $cells }에는 둘 다 { $digits }만 올 수 있습니다. { $unit }에서 { $x }은(는) { $places }에 들어가는데, 어느 쪽이든 두 칸 중 하나를 보므로 그 칸은 { $z }이(가) 됩니다

## Strong links on one digit

strong_link = { $unit }에서는 { $one } 아니면 { $other }
sees = { $one }과(와) { $other }
open_links = { $digit }의 자리는 { $links }입니다. { $joints }은(는) 각각 서로 보는 칸이므로 { $digit }은(는) { $cells }에 있어야 합니다
closed_links = { $digit }의 자리는 { $links }입니다. { $joints }, { $last }은(는) 각각 서로 보는 칸이어서 고리가 되고, 각 연결의 한쪽에는 반드시 { $digit }이(가) 들어갑니다

## Uniqueness

deadly = { $cells }에 { $pair }만 들어간다면 두 숫자를 맞바꿀 수 있어 해가 둘이 됩니다. 그러므로 { $escape }
escape_by_other = { $cells }에는 다른 숫자가 와야 합니다
escape_by_digit = { $cells }이(가) { $digit }이어야 합니다
escape_beside_digit = { $cells }에는 다른 숫자가 와야 하고, 나머지 한 칸에는 { $unit }의 { $digit }이(가) 들어가야 합니다
escape_into_naked_set = { $cells }이(가) { $extras }이어야 하고, { $others }과(와) 함께 { $unit }의 { $digits }을(를) 모두 차지합니다
escape_into_hidden_set = { $cells }에는 { $digits } 중 하나만 올 수 있고, { $unit }에서 나머지는 { $others }을(를) 채워야 합니다
hidden_rectangle = 이를 피해야 합니다. { $units }에서 { $digit }은(는) 이 칸들에만 올 수 있어, { $corner }이(가) { $other }(이)라면 이웃한 두 꼭짓점은 { $digit }, { $opposite }은(는) { $other }이(가) 되어 바로 그 경우가 됩니다
bug = { $cells }의 { $digit }이(가) 없다면 모든 빈칸의 후보가 둘이고 각 유닛에서 모든 숫자의 자리도 둘이 되는데, 이런 판은 해가 하나일 수 없습니다. 그러므로 { $one }이(가) { $digit }입니다

## Chains. `is` and `is_not` are their statements, and `because` adds the ground for one

is = { $cells }={ $digits }
is_not = { $cells }≠{ $digits }
is_nowhere = { $cells } 어느 칸도 { $digit }이(가) 아님
because = { $statement }({ $ground })
ground_statement = { $statement }이므로
ground_rule = { $rule } 때문
ground_last_candidate = 마지막 후보
ground_last_place = { $unit }의 마지막 자리
ground_set = { $lost }이(가) 빠지면 { $cells }에는 { $digits }이(가) 모두 들어감
supposing = { $premise }(이)라고 가정하면 차례로 다음이 성립합니다: { $rest }
supposing_alone = { $premise }(이)라고 가정하면 곧바로 성립합니다
supposing_in_turn = { $premise }(이)라고 가정하면 차례로 { $rest }입니다
chain_closes = 이로써 고리가 닫히고, 같은 숫자로 이어진 두 칸마다 한 칸에는 그 숫자가 들어갑니다
chain_ends = 그러므로 { $first } 또는 { $last }입니다
chain_holds = 어느 쪽이든 { $cells }이(가) { $digit }입니다
ends_agree = { $rules } 때문에 양 끝이 같은 후보를 지웁니다
contradiction = 그러면 { $cell }이(가) { $digit }이면서 동시에 { $digit }이(가) 아니게 됩니다
both_cases_agree = { $cell }이(가) { $digit }이든 아니든 결과가 같습니다
candidates_agree = { $cell }의 어느 후보를 골라도 결과가 같습니다
places_agree = { $unit }에서 { $digit }을(를) 어디에 넣어도 결과가 같습니다
trial = 여기서는 어떤 기법으로도 숫자를 정할 수 없습니다. { $cell }의 후보를 하나씩 넣어 보면 { $digit }만 해로 이어집니다

## Cages and constraints. A `rule` is a `noun_` message, or a `rule_at`

noun_cage = 케이지
noun_cage_of = { $target } 케이지
noun_neighbours = 이웃 규칙
noun_board = 규칙
rule_at = { $cell }의 { $rule }
rule_between = { $cells }의 { $rule }
rule_along = { $first }~{ $last }의 { $rule }
rule_that = ‘{ $demand }’라는 규칙
sums_in = { $units }의 합
by_rule = { $rule }에 따라 { $demand }
knowing = { $claim }. 지금 { $facts }
fact_is = { $cells }은(는) { $digit }입니다
fact_only = { $cells }에는 { $digits }만 올 수 있습니다
fact_at_least = { $cells }은(는) { $digit } 이상입니다
fact_at_most = { $cells }은(는) { $digit } 이하입니다
knowing_much = { $claim }. 이 칸들의 후보와 맞는 숫자는 일부뿐입니다
needs_digits = 그러려면 { $cells }에 { $digits }이(가) 있어야 합니다
thermo_place = { $cell }은(는) { $length }칸짜리 온도계의 { $place }번 칸입니다
thermo_rises = { $first }에서 { $last }까지 온도계를 따라 숫자가 커집니다
cage_total = { $cell }의 케이지는 합이 { $total }입니다
cage_of_one = { $cage }. 이 케이지는 한 칸뿐입니다
cage_leaves = { $cage }. 남는 합은 { $rest }입니다
cage_sets = { $cage }. 가능한 조합은 { $sets }뿐입니다
then_only_sets = { $claim }. 그러면 가능한 조합은 { $sets }뿐입니다
cage_rest = { $cage }. 빈칸의 합은 { $rest }입니다
cage_count = { $cage }. 여기에는 서로 다른 숫자 { $count }개가 들어갑니다
area_total = { $units }의 합은 { $total }입니다
cages_within = 그 안의 케이지 합은 { $total }입니다
cages_across = { $cells }만 빼고 이를 덮는 케이지의 합은 { $total }입니다
cages_over = 이를 모두 덮는 케이지의 합은 { $total }입니다
sums_total = { $rules }의 합은 { $total }입니다
sums_taken = 여기서 { $rules }(으)로 알 수 있는 합을 뺍니다
innie = { $area }. { $taken }. 그러면 { $equation }입니다
splits = { $claim }. 이는 { $rule }의 일부입니다
joined_sums = { $rules }을(를) 합치면 { $equation }이고, { $unit }의 숫자는 서로 다릅니다
leftovers = { $lines }과(와) { $regions }에는 같은 숫자들이 들어가므로, 겹치지 않고 남는 { $inside }과(와) { $outside }에도 같은 숫자들이 들어갑니다

## What a part of a constraint demands

demand_equal = { $cells }은(는) 같습니다
demand_less = { $first }은(는) { $last }보다 작습니다
demand_not_greater = { $first }은(는) { $last }보다 크지 않습니다
demand_apart = { $cells }의 차는 { $value } 이상입니다
demand_same_third = { $cells }은(는) 낮은 수, 중간 수, 높은 수 중 같은 무리입니다
demand_other_third = { $cells }은(는) 낮은 수, 중간 수, 높은 수 중 서로 다른 무리입니다
demand_same_remainder = { $cells }은(는) { $value }(으)로 나눈 나머지가 같습니다
demand_other_remainder = { $cells }은(는) { $value }(으)로 나눈 나머지가 다릅니다
demand_points_at = { $first }이(가) { $place }이면 { $last }은(는) { $digit }입니다
demand_pointed_at = { $first }이(가) { $place }일 때만 { $last }이(가) { $digit }입니다
demand_not_consecutive = { $cells }은(는) 연속하지 않습니다
demand_not_double = { $cells }은(는) 어느 쪽도 다른 쪽의 두 배가 아닙니다
demand_not_five_or_ten = { $cells }의 합은 5도 10도 아닙니다
demand_digits = { $cell }은(는) { $digits }입니다
demand_equation = { $equation }입니다
demand_each_third = { $cells }에는 낮은 수, 중간 수, 높은 수가 모두 있습니다
demand_something = { $first }부터 { $last }까지의 칸에는 일부 숫자만 맞습니다

## What follows from a supposition through a few rules, and the dead end that it comes to

class_low = 낮은 수
class_middle = 중간 수
class_high = 높은 수
class_odd = 홀수
class_even = 짝수
ground_class_count = { $unit }에는 { $digits }이(가) 한 번씩
ground_unit = { $unit }에는 모든 숫자가 한 번씩
dead_end_rule = 그러면 { $rule }을(를) 만족할 수 없습니다
dead_end_neighbour = 그러면 { $rule }을(를) 어떻게 채워도 { $cells }에 넣을 숫자가 남지 않습니다
dead_end_cell = 그러면 { $cell }에 넣을 숫자가 없습니다
dead_end_twice = 그러면 서로 달라야 하는 { $cells }이(가) 모두 { $digit }입니다
dead_end_digit = 그러면 { $unit }에 { $digit }을(를) 넣을 곳이 없습니다
dead_end_crowded = 그러면 { $unit }의 { $cells }에 넣을 숫자가 { $digits }뿐입니다
dead_end_homeless = 그러면 { $unit }에서 { $digits }을(를) 넣을 곳이 { $cells }뿐입니다
suppose = { $premise }(이)라고 가정합니다
through_rules = { $premise }(이)라고 가정하고 { $rules }을(를) 따라가 보세요
rules_in_shade = 강조된 칸의 규칙
leaves_cases = { $premise }(이)라고 가정하면 { $cell }에는 { $digits }만 남습니다
in_case = 그 칸에 { $digit }을(를) 넣고 따라가 봅니다. { $ending }

## A puzzle in words. An `in_full_` message states a rule for a reader who has no picture

board_in_words = 판은 { $rows }행 { $columns }열입니다. 칸의 이름은 위치를 나타냅니다. r1c2는 위에서 1행, 왼쪽에서 2열의 칸입니다.
lines_and_listed_regions = 행, 열, 영역
symbols_in_words = 이 기호들은 차례로 1부터 { $highest }까지의 숫자로 칩니다.
gaps_in_words = “칸 없음”은 어느 격자에도 속하지 않으며 숫자를 넣지 않습니다.
boxes_in_words = 박스는 세로 { $rows }칸, 가로 { $columns }칸입니다. 양 끝 모서리로 나타내면 { $boxes }입니다.
candidates_in_words = { $digits_count ->
        [0] { $cell }에는 후보가 없습니다.
       *[other] { $cell }의 후보는 { $digits }입니다.
    }
unit_in_words = { $unit }은(는) { $cells }이며, 그 안에서 숫자가 중복되지 않습니다.
exempt_pairs = 이 규칙은 { $pairs } 쌍에는 적용되지 않습니다.
on_loop = { $clause } (이 선은 닫힌 고리로, 첫 칸은 한 번만 세고 규칙은 그 칸을 지나 이어집니다)
in_full_anti_knight = 체스 나이트의 한 수, 곧 두 행과 한 열 또는 한 행과 두 열만큼 떨어진 두 칸은 서로 다릅니다.
in_full_anti_king = 변이나 모서리가 맞닿은 두 칸은 서로 다릅니다.
in_full_non_consecutive = 변이 맞닿은 두 칸의 차는 1이 아닙니다.
in_full_non_ratio = 변이 맞닿은 두 칸은 어느 쪽도 다른 쪽의 두 배가 아닙니다.
in_full_non_xv = 변이 맞닿은 두 칸의 합은 5도 10도 아닙니다.
in_full_global_entropy = 모든 2×2 칸에는 낮은 수({ $low }), 중간 수({ $middle }), 높은 수({ $high })가 모두 있습니다.
in_full_digits = { $cells }의 숫자는 { $choice }입니다
in_full_odd = { $cells }의 숫자는 홀수입니다
in_full_even = { $cells }의 숫자는 짝수입니다
in_full_quad = { $cells }의 숫자에는 { $digits }이(가) 모두 포함됩니다
in_full_sum = { $terms_count ->
        [1] { $terms }의 값은 { $value }입니다
       *[other] { $terms }의 합은 { $value }입니다
    }
in_full_product = { $cells_count ->
        [1] { $cells }의 값은 { $value }입니다
       *[other] { $cells }의 곱은 { $value }입니다
    }
in_full_arrow = { $bulb_count ->
        [1] { $bulb }의 숫자는
       *[other] { $bulb }을(를) 차례로 이어 읽은 십진수는
    } { $rest_count ->
        [1] { $rest }의 숫자와 같습니다
       *[other] { $rest }의 합입니다
    }
in_full_region_sum = { $cells }을(를) 잇는 선을 박스나 영역이 바뀌는 곳마다 자르면 각 부분의 합이 모두 같습니다
in_full_thermo = { $cells }에서 각 숫자는 바로 앞의 숫자보다 큽니다
in_full_slow_thermo = { $cells }에서 어느 숫자도 바로 앞의 숫자보다 작지 않습니다
in_full_entropic = { $cells }에서 한 칸이나 두 칸 떨어진 두 숫자는 낮은 수({ $low }), 중간 수({ $middle }), 높은 수({ $high }) 가운데 서로 다른 쪽에 속합니다
in_full_modular = { $cells }에서 { $value }칸 미만으로 떨어진 두 숫자는 { $value }(으)로 나눈 나머지가 서로 다릅니다
in_full_sandwich = { $cells }에는 { $lowest }과(와) { $highest }이(가) 있고, 이 순서에서 둘 사이에 놓인 숫자의 합은 { $value }입니다
in_full_x_sum = { $first }의 숫자가 X이면 { $cells }에서 처음 X개의 합은 { $value }입니다
in_full_skyscraper = { $cells }에서 앞의 모든 숫자보다 큰 숫자는 첫 숫자를 포함해 { $value }개입니다
in_full_hidden_skyscraper = { $cells }에서 앞의 어느 한 숫자보다 작은 첫 숫자는 { $value }입니다
in_full_lunchbox = { $cells }은(는) 서로 다르고, 이 순서에서 가장 작은 숫자와 가장 큰 숫자 사이에 놓인 숫자의 합은 { $value }입니다
in_full_pattern = { $cells }의 숫자를 차례로 읽으면 정규식 “{ $pattern }” 전체에 맞습니다

## Pictures

legend_units = 각 { $units }에 { $digits }이(가) 한 번씩 들어갑니다.
legend_short_units = 각 칸에 { $digits } 중 하나가 들어갑니다. 각 { $units } 안의 숫자는 서로 다릅니다.
legend_layout = 9×9 격자는 { $corners }에서 시작합니다. 격자마다 각 { $units }에 { $digits }이(가) 한 번씩 들어갑니다.
legend_samurai = 다섯 개의 9×9 격자마다 각 행, 열, 박스에 { $digits }이(가) 한 번씩 들어갑니다.
lines_alone = 행과 열
lines_and_boxes = 행, 열, 박스
lines_and_regions = 행, 열, 굵은 선으로 나뉜 영역
legend_cages = 파선 케이지 안의 숫자는 서로 다르고, 합은 모서리의 수와 같습니다.
legend_bare_cages = 수가 없는 파선 케이지 안의 숫자는 서로 다릅니다.
legend_signed_cages = 기호가 있는 케이지 안의 숫자를 그 기호로 계산하면 적힌 수가 됩니다. 다른 규칙이 허용하면 중복될 수 있습니다.
all_dots = 가능한 점은 모두 표시되어 있습니다.
some_dots = 가능한 점이 모두 표시된 것은 아닙니다.
some_numerals = 가능한 X와 V가 모두 표시된 것은 아닙니다.
cage_in_words = { $cells }은(는) 서로 다르고 합이 { $total }입니다
row_in_words = { $number }행: { $cells }.
blank = 빈칸
gap = 칸 없음
entered = { $digit }(입력함)
not_drawn = 그리지 않은 것: { $detail }.
one_of_several = 여러 해 중 하나입니다.
untitled = { $size } 스도쿠
puzzle = 문제
solution = 정답
by = 출제: { $author }
solution_page = 정답: { $page }쪽
level_easy = 쉬움
level_medium = 보통
level_hard = 어려움
level_diabolical = 매우 어려움
other_kind = 변형 스도쿠
kind_killer = 킬러
kind_jigsaw = 직소
kind_diagonals = 대각선
kind_windows = 윈도쿠
kind_anti_knight = 안티 나이트
kind_anti_king = 안티 킹
kind_thermo = 온도계
kind_arrow = 화살표
kind_kropki = 크로프키
kind_sandwich = 샌드위치
kind_xv = XV
kind_whisper = 위스퍼
kind_renban = 렌반
kind_little_killer = 리틀 킬러
kind_strict_kropki = 엄격한 크로프키
kind_calcudoku = 칼쿠도쿠
kind_futoshiki = 후토시키
kind_samurai = 사무라이
many_tuples = 표에 있는 { $count }가지 조합 중 하나

## Techniques: the name of each, and what a nudge says to look for

name_hidden_single = 히든 싱글
sought_hidden_single = 히든 싱글
name_direct_pointing = 다이렉트 포인팅
sought_direct_pointing = 다이렉트 포인팅
name_direct_hidden_pair = 다이렉트 히든 페어
sought_direct_hidden_pair = 다이렉트 히든 페어
name_naked_single = 네이키드 싱글
sought_naked_single = 네이키드 싱글
name_direct_hidden_triple = 다이렉트 히든 트리플
sought_direct_hidden_triple = 다이렉트 히든 트리플
name_pointing = 포인팅
sought_pointing = 포인팅
name_claiming = 클레이밍
sought_claiming = 클레이밍
name_naked_pair = 네이키드 페어
sought_naked_pair = 네이키드 페어
name_x_wing = X-윙
sought_x_wing = X-윙
name_hidden_pair = 히든 페어
sought_hidden_pair = 히든 페어
name_naked_triple = 네이키드 트리플
sought_naked_triple = 네이키드 트리플
name_swordfish = 소드피시
sought_swordfish = 소드피시
name_hidden_triple = 히든 트리플
sought_hidden_triple = 히든 트리플
name_skyscraper = 스카이스크레이퍼
sought_skyscraper = 스카이스크레이퍼
name_two_string_kite = 투 스트링 카이트
sought_two_string_kite = 투 스트링 카이트
name_turbot_fish = 터봇 피시
sought_turbot_fish = 터봇 피시
name_xy_wing = XY-윙
sought_xy_wing = XY-윙
name_grouped_strong_links = 그룹 강한 링크
sought_grouped_strong_links = 그룹 강한 링크
name_xyz_wing = XYZ-윙
sought_xyz_wing = XYZ-윙
name_unique_rectangle = 유니크 렉탱글
sought_unique_rectangle = 유니크 렉탱글
name_unique_loop = 유니크 루프
sought_unique_loop = 유니크 루프
name_naked_quad = 네이키드 쿼드
sought_naked_quad = 네이키드 쿼드
name_jellyfish = 젤리피시
sought_jellyfish = 젤리피시
name_hidden_quad = 히든 쿼드
sought_hidden_quad = 히든 쿼드
name_three_strong_links = 강한 링크 세 개
sought_three_strong_links = 강한 링크 세 개
name_wxyz_wing = WXYZ-윙
sought_wxyz_wing = WXYZ-윙
name_bug = BUG 패턴
sought_bug = BUG 패턴
name_four_strong_links = 강한 링크 네 개
sought_four_strong_links = 강한 링크 네 개
name_vwxyz_wing = VWXYZ-윙
sought_vwxyz_wing = VWXYZ-윙
name_uvwxyz_wing = UVWXYZ-윙
sought_uvwxyz_wing = UVWXYZ-윙
name_x_cycle = X-사이클
sought_x_cycle = X-사이클
name_y_cycle = Y-사이클
sought_y_cycle = Y-사이클
name_x_chain = X-체인
sought_x_chain = X-체인
name_xy_cycle = XY-사이클
sought_xy_cycle = XY-사이클
name_forcing_chain = 포싱 체인
sought_forcing_chain = 포싱 체인
name_nishio = 니시오 포싱 체인
sought_nishio = 니시오 포싱 체인
name_cell_forcing_chain = 셀 포싱 체인
sought_cell_forcing_chain = 셀 포싱 체인
name_region_forcing_chain = 유닛 포싱 체인
sought_region_forcing_chain = 유닛 포싱 체인
name_dynamic_chain = 다이내믹 포싱 체인
sought_dynamic_chain = 다이내믹 포싱 체인
name_trial = 시행착오
sought_trial = 시행착오
name_common_peers = 공통으로 보는 칸
sought_common_peers = 공통으로 보는 칸
name_forced_by_rule = 규칙으로 정해지는 숫자
sought_forced_by_rule = 규칙으로 정해지는 숫자
name_rule_limit = 규칙에 따른 제한
sought_rule_limit = 규칙에 따른 제한
name_rule_fit = 규칙에 맞지 않는 후보
sought_rule_fit = 규칙에 맞지 않는 후보
name_rule_digit = 규칙에 꼭 필요한 숫자
sought_rule_digit = 규칙에 꼭 필요한 숫자
name_last_in_cage = 케이지의 마지막 칸
sought_last_in_cage = 케이지의 마지막 칸
name_cage_combination = 케이지 조합
sought_cage_combination = 케이지 조합
name_cage_digit = 케이지에 꼭 필요한 숫자
sought_cage_digit = 케이지에 꼭 필요한 숫자
name_split_cage = 케이지 분할
sought_split_cage = 케이지 분할
name_innie = 이니
sought_innie = 이니
name_outie = 아우티
sought_outie = 아우티
name_innie_outie = 이니와 아우티
sought_innie_outie = 이니와 아우티
name_w_wing = W-윙
sought_w_wing = W-윙
name_hidden_rectangle = 히든 렉탱글
sought_hidden_rectangle = 히든 렉탱글
name_grouped_chain = 그룹 체인
sought_grouped_chain = 그룹 체인
name_als_xz = ALS-XZ 패턴
sought_als_xz = ALS-XZ 패턴
name_als_xy_wing = ALS-XY-윙
sought_als_xy_wing = ALS-XY-윙
name_als_chain = ALS 체인
sought_als_chain = ALS 체인
name_leftovers = 나머지 법칙
sought_leftovers = 나머지 법칙
name_joined_sums = 한 유닛 안의 합
sought_joined_sums = 한 유닛 안의 합
name_digit_classes = 숫자 무리
sought_digit_classes = 숫자 무리
name_rule_clash = 규칙과의 충돌
sought_rule_clash = 규칙과의 충돌
name_linked_rules = 서로 얽힌 규칙
sought_linked_rules = 서로 얽힌 규칙
name_marked_single = 메모 싱글
sought_marked_single = 메모가 하나만 남은 칸
name_supposition = 가정 추적
sought_supposition = 모순으로 이어지는 숫자
name_cases = 경우를 나눈 가정
sought_cases = 다른 칸의 모든 후보를 막는 숫자

## Constraints: what a hint calls one, what it demands, and the legend of each way to draw it

noun_group = 그룹
statement_group = { $cells }은(는) 서로 다릅니다
legend_group = 색칠된 영역의 숫자는 서로 다릅니다.
legend_diagonal_group = 표시된 대각선의 숫자는 서로 다릅니다.
noun_same = 같은 숫자 칸
statement_same = { $cells }은(는) 같습니다
legend_same = 같은 글자가 붙은 색칠된 도형에는 같은 자리에 같은 숫자가 들어갑니다.
noun_digits = 후보 목록
statement_digits = { $cells }: { $choice }
legend_digits = 작은 숫자가 적힌 칸에는 그중 하나가 들어갑니다.
noun_odd = 홀수 칸
statement_odd = { $cells }: 홀수
legend_odd = 회색 원에는 홀수가 들어갑니다.
noun_even = 짝수 칸
statement_even = { $cells }: 짝수
legend_even = 회색 사각형에는 짝수가 들어갑니다.
noun_quad = 쿼드러플
statement_quad = { $cells }에는 { $digits }이(가) 들어갑니다
legend_quad = 모서리의 원 안에 있는 숫자는 둘레의 네 칸에 들어갑니다.
noun_same_set = 같은 숫자 묶음
statement_same_set = { $runs }에는 순서와 상관없이 같은 숫자들이 들어갑니다
noun_counting_circles = 카운팅 서클
statement_counting_circles = { $cells }에 나오는 숫자 X는 정확히 X번 나옵니다
legend_counting_circles = 겹원 안의 숫자는 그 숫자가 들어 있는 겹원의 개수입니다.
noun_greater = 부등호
statement_greater = { $first }은(는) { $last }보다 큽니다
legend_greater = 두 칸 사이의 부등호는 더 작은 숫자를 가리킵니다.
noun_difference = 흰 점
statement_difference = { $cells }의 차는 { $value }입니다
legend_difference = 흰 점을 사이에 둔 두 숫자의 차는 1입니다.
legend_numbered_difference = 수가 적힌 흰 점을 사이에 둔 두 숫자의 차는 그 수입니다.
noun_ratio = 검은 점
statement_ratio = { $cells } 중 하나는 다른 하나의 { $value }배입니다
legend_ratio = 검은 점을 사이에 둔 두 숫자는 하나가 다른 하나의 2배입니다.
legend_numbered_ratio = 수가 적힌 검은 점을 사이에 둔 두 숫자는 하나가 다른 하나에 그 수를 곱한 값입니다.
noun_xv = X 또는 V 표시
mark_x = X 표시
mark_v = V 표시
statement_xv = { $cells }의 합은 { $value }입니다
legend_xv = V를 사이에 둔 두 숫자의 합은 5, X를 사이에 둔 두 숫자의 합은 10입니다.
noun_sum = 합
statement_sum = { $terms }의 합은 { $value }입니다
legend_sum = 점선 테두리 안의 숫자는 합이 적힌 수와 같고, 중복될 수 있습니다.
noun_little_killer = 리틀 킬러
statement_little_killer = { $cells }의 합은 { $value }입니다
legend_little_killer = 화살표가 붙은 수는 그 방향 대각선의 합입니다. 대각선의 숫자는 중복될 수 있습니다.
noun_arrow = 화살표
statement_arrow = { $bulb }의 수는 { $rest }의 합입니다
legend_arrow = 화살표 위 숫자의 합은 원 안의 숫자와 같습니다.
legend_pill = 타원에서 나온 화살표 위 숫자의 합은 타원 안을 오른쪽이나 아래로 읽은 수와 같습니다.
noun_region_sum = 영역 합 선
statement_region_sum = { $cells }을(를) 따라 박스마다 합이 같습니다
legend_region_sum = 이 선은 지나는 박스마다 합이 같습니다.
line_region_sum = 하늘색 선
noun_zipper = 지퍼 선
statement_zipper = { $cells }에서 가운데로부터 같은 거리에 있는 두 칸의 합은 모두 같고, 가운데 칸이 있으면 그 숫자와 같습니다
legend_zipper = 이 선에서 가운데로부터 같은 거리에 있는 두 숫자의 합은 모두 같고, 가운데 칸이 있으면 그 숫자와 같습니다.
line_zipper = 보라색 선
noun_product = 곱
statement_product = { $cells }의 곱은 { $value }입니다
legend_product = ×가 있는 점선 테두리 안의 숫자는 곱이 적힌 수와 같고, 중복될 수 있습니다.
noun_double_arrow = 양방향 화살표
statement_double_arrow = { $first }과(와) { $last }의 합은 { $inner }의 합과 같습니다
legend_double_arrow = 화살촉이 둘인 선 위 숫자의 합은 양 끝 원 안 숫자의 합과 같습니다.
noun_sum_line = 합 선
statement_sum_line = { $cells }은(는) 합이 { $value }인 구간들로 나눌 수 있습니다
legend_sum_line = 이 선은 합이 10인 구간들로 나눌 수 있습니다.
line_sum_line = 갈색 선
legend_numbered_sum_line = 이 선은 합이 적힌 수와 같은 구간들로 나눌 수 있습니다.
noun_thermo = 온도계
statement_thermo = { $cells }은(는) 차례로 커집니다
legend_thermo = 온도계의 숫자는 둥근 끝에서부터 점점 커집니다.
noun_slow_thermo = 느린 온도계
statement_slow_thermo = { $cells }은(는) 작아지지 않습니다
legend_slow_thermo = 끝이 빈 온도계의 숫자는 작아지지 않습니다.
noun_whisper = 위스퍼 선
statement_whisper = { $cells }에서 이웃한 칸의 차는 { $value } 이상입니다
legend_whisper = 이 선에서 이웃한 숫자의 차는 { $value } 이상입니다.
line_whisper = 초록색 선
legend_numbered_whisper = 이 선에 수가 적혀 있으면 이웃한 숫자의 차는 그 수 이상입니다.
noun_renban = 렌반 선
statement_renban = { $cells }에는 연속한 숫자가 순서와 상관없이 들어갑니다
legend_renban = 이 선에는 연속한 숫자가 순서와 상관없이 들어갑니다.
line_renban = 연보라색 선
noun_palindrome = 회문 선
statement_palindrome = { $cells }은(는) 어느 끝에서 읽어도 같습니다
legend_palindrome = 이 선은 어느 끝에서 읽어도 같습니다.
line_palindrome = 밝은 회색 선
noun_between = 비트윈 선
statement_between = { $cells } 중 안쪽 숫자는 양 끝 숫자의 사잇값입니다
legend_between = 두 원을 잇는 선 위의 숫자는 두 원 안 숫자의 사잇값입니다.
noun_entropic = 엔트로피 선
statement_entropic = { $cells }에서 연이은 세 칸에는 낮은 수, 중간 수, 높은 수가 하나씩 있습니다{ $thirds }
legend_entropic = 이 선에서 연이은 세 칸에는 낮은 수, 중간 수, 높은 수가 하나씩 있습니다{ $thirds }.
line_entropic = 주황색 선
noun_modular = 모듈러 선
statement_modular = { $cells }에서 연이은 { $value }칸은 { $value }(으)로 나눈 나머지가 서로 다릅니다
legend_modular = 이 선에서 연이은 세 숫자는 3으로 나눈 나머지가 서로 다릅니다.
line_modular = 청록색 선
legend_numbered_modular = 수 N이 적힌 이 선에서 연이은 N개의 숫자는 N으로 나눈 나머지가 서로 다릅니다.
noun_lockout = 록아웃 선
statement_lockout = { $cells }의 양 끝은 차가 { $value } 이상이고, 나머지는 둘보다 작거나 둘보다 큽니다
legend_lockout = 선 양 끝 마름모의 차는 { $value } 이상입니다. 선 위의 다른 숫자는 둘보다 작거나 둘보다 큽니다.
legend_numbered_lockout = 선 양 끝 마름모의 차는 적힌 수 이상입니다. 선 위의 다른 숫자는 둘보다 작거나 둘보다 큽니다.
noun_nabner = 나브너 선
statement_nabner = { $cells } 중 어느 둘도 같거나 연속하지 않습니다
legend_nabner = 이 선의 어느 두 숫자도 같거나 연속하지 않습니다.
line_nabner = 노란색 선
noun_sequence = 수열 선
statement_sequence = { $cells }은(는) 일정한 간격(0도 가능)으로 커지거나 작아집니다
legend_sequence = 이 선의 숫자는 일정한 간격(0도 가능)으로 커지거나 작아집니다.
line_sequence = 어두운 회색 선
noun_sandwich = 샌드위치
statement_sandwich = { $first }부터 { $last }까지에서 { $lowest }과(와) { $highest } 사이 숫자의 합은 { $value }입니다
legend_sandwich = 바깥의 수는 그 행이나 열에서 { $lowest }과(와) { $highest } 사이에 있는 숫자의 합입니다.
noun_x_sum = X-합
statement_x_sum = { $first }에서 { $last } 쪽으로 처음 X개(X는 첫 숫자)의 합은 { $value }입니다
legend_x_sum = 바깥의 원 안의 수는 그쪽에서 처음 X개(X는 첫 숫자)의 합입니다.
noun_skyscraper = 빌딩 단서
statement_skyscraper = { $first }부터 { $last }까지에서 앞의 모든 숫자보다 큰 숫자는 { $value }개입니다
legend_skyscraper = 바깥의 네모 안의 수는 그쪽에서 볼 때 앞의 모든 숫자보다 큰 숫자의 개수입니다.
noun_hidden_skyscraper = 숨은 빌딩 단서
statement_hidden_skyscraper = { $first }부터 { $last }까지에서 앞의 숫자보다 작은 첫 숫자는 { $value }입니다
legend_hidden_skyscraper = 바깥의 마름모 안의 수는 그쪽에서 볼 때 앞의 숫자보다 작은 첫 숫자입니다.
noun_lunchbox = 런치박스
statement_lunchbox = { $cells }에서 가장 작은 숫자와 가장 큰 숫자 사이에 놓인 숫자의 합은 { $value }입니다
legend_lunchbox = 이 띠의 숫자는 서로 다르고, 가장 작은 숫자와 가장 큰 숫자 사이에 놓인 숫자의 합은 적힌 수와 같습니다.
line_lunchbox = 베이지색 선
noun_index = 인덱스 칸
statement_index = { $first }이(가) X이면 { $rest } 중 X번째는 { $value }입니다
legend_column_index = ↔가 있는 칸은 자기 열 번호가 그 행의 몇 번째 열에 있는지 알려 줍니다.
legend_row_index = ↕가 있는 칸은 자기 행 번호가 그 열의 몇 번째 행에 있는지 알려 줍니다.
legend_box_index = #이 있는 칸은 자기 자리 번호가 그 박스의 몇 번째 자리(읽는 순서)에 있는지 알려 줍니다.
legend_numbered_room = 바깥의 지붕 아래 수는 그쪽에서 X번째(X는 첫 숫자) 숫자입니다.
noun_table = 표
statement_table = { $cells }은(는) 차례로 { $tuples }입니다
noun_pattern = 패턴
statement_pattern = { $cells }을(를) 차례로 읽으면 패턴 “{ $pattern }”에 맞습니다
noun_count = 개수 조건
statement_count = { $cells } 중 정확히 { $value }칸이 { $choice }입니다
noun_any = 규칙 선택
statement_any = 다음 중 하나가 성립합니다: { $alternatives }

## The legends of other rules

legend_calcudoku = 굵은 케이지 안의 숫자를 적힌 기호로 계산하면 적힌 수가 됩니다. 같은 행이나 열이 아니면 중복될 수 있습니다.
legend_diagonals = 두 긴 대각선에는 각각 모든 숫자가 한 번씩 들어갑니다.
legend_windows = 색칠된 창에는 각각 모든 숫자가 한 번씩 들어갑니다.
legend_anti_knight = 체스 나이트의 한 수만큼 떨어진 칸은 서로 다릅니다.
legend_anti_king = 모서리로라도 맞닿은 칸은 서로 다릅니다.
legend_disjoint_groups = 각 박스에서 같은 자리에 있는 칸은 서로 다릅니다.
legend_non_consecutive = 점 없이 이웃한 두 숫자는 연속하지 않습니다.
legend_non_ratio = 점 없이 이웃한 두 숫자는 어느 쪽도 다른 쪽의 두 배가 아닙니다.
legend_non_xv = X나 V 없이 이웃한 두 숫자의 합은 5도 10도 아닙니다.
legend_global_entropy = 모든 2×2 칸에는 낮은 수, 중간 수, 높은 수가 모두 있습니다.
