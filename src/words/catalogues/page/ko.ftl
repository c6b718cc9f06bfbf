# The playground in Korean, translated by a language model. The page doesn't choose particles, so no argument has one after it whose form varies.

## The frame of the page

page_title = sudokud 플레이그라운드
tagline = HTTP로 스도쿠를 풀고, 검사하고, 설명하고, 만듭니다.
pages = 페이지
language = 언어
api_docs = API 문서
last_request = 마지막 요청
copy = 복사
copy_as = { $form } 형식으로 복사
shown_as = { $form } 형식
copied = 복사됨
not_copied = 복사 실패
more_items = 그 밖에 { $count }개

## The board and its controls

board = 판
sudoku_board = 스도쿠 판
zoom = 확대
edit_clues = 단서 편집
digits = 숫자
erase = 지우기
undo = 되돌리기
redo = 다시 하기
pencil = 연필
pencil_tip = 숫자를 누르면 메모를 적거나 지웁니다
candidates = 후보
candidates_tip = 내 메모 대신, 규칙상 각 칸에 올 수 있는 숫자를 보여 줍니다
rules = 규칙
keys = 화살표로 이동하고 숫자로 채웁니다. Delete는 지우기, Enter는 연필 전환, Ctrl+Z는 되돌리기, Esc는 판으로 돌아가기입니다.
two_figures = 12는 1과 2를 잇달아 누르거나 C를 누르세요.

## Captions

loading = 불러오는 중…
no_puzzle = 문제 없음
shared_puzzle = 공유된 문제
your_puzzle = 내 문제
title_classic = { $size } · { $level }
title_variant = { $size } { $variant } · { $level }
title_layout = { $variant } · { $level }
title_practice = 연습: { $technique }
title_done = { $title }, 완료 ✓
title_by = { $title }, 출제: { $author }

## The buttons beside the board

questions = 질문
reply = 답변
notes = 문제를 읽은 방식에 대한 알림
solve = 풀기
hint = 힌트
check = 검사
rate = 난이도
explain = 풀이
previous = 이전
next = 다음
apply = 적용
close = 닫기
place_among_steps = 단계 위치
restart = 처음부터
print = 인쇄
copy_link = 링크 복사
more_hints = 힌트 더 보기
cell_hint = 선택한 칸의 힌트
for_setter = 출제자용
count_solutions_button = 해 세기
steps_so_far = 현재까지의 풀이
clue_kind = 추천받을 단서 종류
given_digits = 주어진 숫자
suggest_clues = 단서 추천
title = 제목
author = 출제자
spare_clues = 남는 단서
sudokupad_link = SudokuPad 링크

## Getting a puzzle

new_puzzle = 새 문제
size = 크기
level = 난이도
level_beginner = 입문
variant = 변형
generate = 만들기
blank = 빈 판
paste_label = 또는 붙여 넣기: 한 줄, 여러 줄, 테두리 있는 격자, CSV, JSON, SudokuPad·Sudoku Maker·f-puzzles 링크
load = 열기
examples = 예제
no_examples = 예제를 불러오지 못했습니다. 새로 고침해 보세요.
example_killer = 킬러
example_jigsaw = 직소
example_diagonals = 대각선
example_windoku = 윈도쿠
example_anti_knight = 안티 나이트
example_anti_king = 안티 킹
example_lines_and_dots = 선과 점
example_tall_boxes = 세로로 긴 박스
example_needs_an_x_wing = X-윙이 필요한 문제
example_no_solution = 해가 없는 문제
example_several_solutions = 해가 여러 개인 문제
variant_classic = 기본
variant_killer = 킬러
variant_jigsaw = 직소
variant_diagonals = 대각선
variant_windows = 윈도쿠
variant_anti_knight = 안티 나이트
variant_anti_king = 안티 킹
variant_thermo = 온도계
variant_arrow = 화살표
variant_kropki = 크롭키
variant_sandwich = 샌드위치
variant_xv = XV
variant_whisper = 위스퍼
variant_renban = 렌반
variant_little_killer = 리틀 킬러
variant_strict_kropki = 엄격한 크롭키
variant_calcudoku = 칼쿠도쿠
variant_futoshiki = 후토시키
variant_samurai = 사무라이
too_rare = 이런 문제({ $title })를 찾다가 시간이 다 되었습니다. 다시 시도하거나 다른 종류를 고르세요.
cannot_draw = 이 변형의 케이지, 선, 표시, 영역은 여기서 그릴 수 없습니다. Sudoku Maker나 f-puzzles에서 만든 뒤 링크를 붙여 넣으세요.

## Pasting

nothing_to_load = 열 내용이 없습니다
paste_first = 먼저 입력란에 문제를 붙여 넣거나 입력하세요.
several_puzzles = 문제가 { $count }개 있습니다
one_at_a_time = 판에는 한 번에 하나만 열 수 있습니다.
open_first = 첫 문제 열기
partly_read = 일부를 읽을 수 없습니다
first_can_open = 읽을 수 있는 첫 문제를 열 수 있습니다.
read_as_size = { $size } 크기로 읽기
read_as_hexadecimal = 0부터 F까지를 1부터 16까지로 읽기
read_by_size_menu = 크기 메뉴에 따라 { $size } 크기로 읽었습니다.
givens_and_entries = `givens`는 단서로, 그 밖에 채워진 칸은 내가 입력한 숫자로 읽었습니다.

## Links of the playground

damaged_entries = 이 링크의 입력 숫자가 손상되었습니다.
damaged_marks = 이 링크의 메모가 손상되었습니다.
damaged_rules = 이 링크의 규칙이 손상되었습니다.
damaged_clues = 이 링크의 단서가 손상되었습니다.
strikes_hidden = 이 링크에서 지운 후보를 보려면 ‘후보’를 켜세요.

## Practice

practise_technique = 기법 연습
technique = 기법
practise = 연습하기
practise_another = 하나 더 연습하기
practice_find = { $technique } 찾기
practice_strike = 이 기법으로 제외되는 후보를 지우세요. ‘연필’을 켜고 해당 칸에서 그 숫자를 누르면 됩니다. 위치는 ‘힌트’가 알려 줍니다.
practice_place = 이 기법으로 정해지는 숫자를 입력하세요. 위치는 ‘힌트’가 알려 줍니다.
practice_so_far = { $total }개 중 { $found }개를 찾았습니다.
practice_not_done = 틀린 곳은 없지만, ‘힌트’가 보여 주는 단계가 아직 남았습니다.
practice_spoilt = 결과는 맞지만 다른 곳이 틀렸습니다. ‘검사’로 확인하세요.
practice_done = 완료: { $technique }
practice_struck = 이 기법으로 제외되는 후보를 모두 지웠습니다. 계속 풀어도 됩니다.
practice_placed = 맞는 숫자입니다. 계속 풀어도 됩니다.
practice_gone = 이 링크의 기법이 다음 단계가 아니어서 일반 게임으로 열었습니다.

## A sheet to print

sheet_to_print = 위에서 고른 종류로 인쇄용 문제지 만들기
puzzles = 문제 수
per_page = 쪽당 문제 수
solutions = 정답
none = 없음
to_a_page = 쪽당 { $count }개
paper = 용지
a4_or_letter = A4 또는 Letter
six_by_nine = 6×9인치
page_numbers = 쪽 번호
make_sheet = 문제지 만들기
sheet_ready = { $count }문제짜리 문제지가 준비되었습니다
sheet_opens = 새 탭에서 열리며, 인쇄하거나 저장할 수 있습니다.
open_sheet = 문제지 열기
sheet_withdrawn = 문제지의 문제가 지금 고른 것과 다릅니다. 다시 만드세요.

## Waiting for the server

task_solving = 풀기
task_checking = 검사
task_rating = 난이도 평가
task_hinting = 힌트 찾기
task_explaining = 풀이 만들기
task_counting = 해 세기
task_suggesting = 단서 추천
task_sparing = 남는 단서 찾기
task_linking = 링크 만들기
task_changing = 규칙 변경
task_generating = 문제 만들기
task_clearing = 판 비우기
task_reading = 문제 읽기
task_opening = 링크 열기
task_example = 예제 열기
task_printing = 문제지 만들기
task_translating = 번역
task_running = { $task } 중…
task_failed = { $task } 실패
task_stopped = 판이 바뀌어 { $task } 작업을 멈췄습니다.
waiting = 서버를 기다리고 있습니다.
waiting_for_check = 서버가 판을 검사하기를 기다리는 중…
cancel = 취소
try_again = 다시 시도
no_puzzle_open = 열린 문제가 없습니다
not_checked = 판을 검사하지 못했습니다
play_on = 계속 풀 수 있습니다.

## The state of the board

count_clues = 단서 { $count }개
count_givens = 주어진 숫자 { $count }개
count_cages = 케이지 { $count }개
count_other_clues = 기타 단서 { $count }개
count_cells = { $count }칸
empty_grid = 빈 판
playing_advice = 판을 채우거나 힌트를 받아 보세요.
editing_advice = 입력하는 숫자가 단서를 바꿉니다. 풀려면 ‘단서 편집’을 끄세요.
finished = 완성
won = 모든 칸을 채웠고 어긴 규칙이 없습니다.
won_as_read = 모든 칸을 채웠고 읽은 규칙은 모두 지켰습니다. 빠진 규칙은 검사하지 못했습니다.
a_rule_is_broken = 규칙에 어긋납니다
clues_break_rule = 단서가 규칙에 어긋납니다
check_repairs = ‘검사’로 고칠 방법을 찾을 수 있습니다.

## Rules and conflicts

digit_in_cell = { $cell }의 { $digit }
rule_with_clue = { $rule }({ $clue })
rule_numbered = { $rule } { $number }번
letter_v = V 표시
letter_x = X 표시
rule_broken = { $cells }의 숫자가 { $rule }에 맞지 않습니다.
digit_repeats = { $place } 숫자 { $digit } 중복: { $cells }.
repeat_row = { $row }행에서
repeat_column = { $column }열에서
repeat_box = 한 박스에서
repeat_region = 한 영역에서
repeat_window = 한 창에서
repeat_diagonal = 대각선에서
repeat_anti_knight = 나이트의 한 수 거리에서
repeat_anti_king = 맞닿은 칸에서
repeat_disjoint_groups = 박스의 같은 자리에서
repeat_in_rule = { $rule }에서
more_conflicts = 판에 { $count }곳이 더 있습니다.
flag_diagonals = 대각선 규칙
flag_windows = 색칠된 창
flag_anti_knight = 나이트 규칙
flag_anti_king = 킹 규칙
flag_disjoint_groups = 박스의 같은 자리 규칙
flag_non_consecutive = 이웃 연속 금지 규칙
flag_non_ratio = 이웃 두 배 금지 규칙
flag_non_xv = 이웃 합 5·10 금지 규칙
flag_global_entropy = 2×2 칸 규칙

## What a move has done, or why it did nothing

editing_on = ‘단서 편집’을 켰습니다.
editing_off = 풀 수 있도록 ‘단서 편집’을 껐습니다.
candidates_on = ‘후보’를 켰습니다.
revealed_dropped = ‘풀기’와 힌트로 채운 숫자는 더는 맞지 않을 수 있어 지웠습니다.
strikes_dropped = 지웠던 후보는 다시 가능할 수 있어 되살렸습니다.
pencil_in_filled = { $cell } 칸은 채워져 있습니다. 연필을 쓰려면 먼저 지우세요.
already_ruled_out = { $cell }의 후보 { $digit }: 규칙상 이미 제외되어 있습니다.
board_of_explanation = 지금은 풀이용 판입니다. 내 게임으로 돌아가려면 닫으세요.
cell_is_clue = { $cell } 칸은 단서입니다. 바꾸려면 ‘단서 편집’을 켜세요.
restarted = 판을 비웠습니다. ‘되돌리기’로 복구할 수 있습니다.
restarted_practice = 연습 위치로 돌아왔습니다. ‘되돌리기’로 복구할 수 있습니다.
steps_closed = 풀이를 닫았습니다. 게임은 그대로입니다.
entered_digits = 입력함: { $entries }.
corrected = { $cells } 칸을 바로잡았습니다.
struck_out = 후보 { $count }개를 지웠습니다.
nothing_to_apply = 이미 판에 모두 반영되어 있습니다.
press_ignored = 이 자리에 다른 버튼이 있었기 때문에 입력을 무시했습니다. 의도한 것이라면 먼저 다른 곳을 누르세요.

## Answers to Solve, Hint, Check, Rate and Explain

solved = 풀었습니다
only_solution = 이것이 유일한 해입니다.
maybe_other_solutions = 다른 해가 있을 수 있습니다.
several_solutions = 해가 여러 개입니다
one_of_them = 이것은 그중 하나입니다.
solutions_differ = 색칠된 { $count }칸이 해마다 다릅니다.
entries_fit_none = 입력한 숫자는 각각 어떤 해에는 있지만, 그 모두를 가진 해는 없습니다.
undecided = 판정하지 못했습니다
no_solution = 해가 없습니다
clues_clash = 표시된 단서가 동시에 성립할 수 없습니다: { $clues }.
choose_repair = 다음 중 하나만 바꾸면 해가 정확히 하나가 됩니다.
no_repair = 단서 하나만 바꿔서는 해가 하나가 되지 않습니다.
make_clue = { $cell }에 { $digit } 넣기
erase_clue = { $cell } 지우기
remove_rule = { $rule } 없애기
change_rule = { $rule } 값 바꾸기: { $value }
repaired = 고쳤습니다
now_one_solution = 이제 해가 정확히 하나입니다.
no_mistakes = 틀린 곳이 없습니다
has_one_solution = 이 문제의 해는 정확히 하나입니다.
count_mistakes = 틀린 곳 { $count }개
wrong_entries = 어느 해에도 없는 숫자입니다: { $entries }.
wrong_strikes = { $cells }의 후보에서 맞는 숫자를 지웠습니다.
take_back = 취소하기
cell_filled = { $cell } 칸은 채워져 있습니다
select_empty_cell = 힌트를 받으려면 빈칸을 선택하세요.
no_step_left = 모든 칸이 채워져 남은 단계가 없습니다.
nothing_to_rate = 평가할 것이 없습니다
all_clues = 모든 칸이 단서여서 풀 단계가 없습니다.
rated = 난이도 { $rating }: { $level }
rated_at_least = 난이도 { $rating } 이상: { $level }
takes_techniques = 필요한 기법: { $techniques }.
technique_times = { $technique } ×{ $count }

## Drafts, and other answers for a setter

count_them = 개수 세기
suggest_a_clue = 단서 추천받기
count_solutions = 해 { $count }개
count_solutions_at_least = 해 { $count }개 이상
possible_shown = 각 칸에 어느 해에서든 들어가는 숫자를 판에 표시했습니다.
settled_cells = 빈칸 { $count }개는 모든 해에서 같습니다.
needs_no_clue = 단서를 더 넣을 필요가 없습니다.
steps_hold_in_all = 해가 여러 개입니다. 이 단계는 모든 해에서 성립합니다.
no_draft_step = 모든 해에서 성립하는 단계로는 더 나아갈 수 없습니다.
rated_so_far = 모든 해에 공통인 부분의 난이도는 { $rating }입니다.
suggestions = 추가할 만한 단서
suggestions_best = 해를 가장 적게 남기는 단서입니다.
suggestions_sampled = 전부 비교하지는 못해 더 나은 단서가 있을 수 있습니다.
no_suggestions = 도움이 되는 단서가 없습니다
try_other_clues = ‘출제자용’에서 다른 종류를 고르세요.
add_clue = { $clue } 추가: { $solutions }
add_rated_clue = { $clue } 추가: { $solutions }, 난이도 { $rating }
clue_added = 단서를 판에 넣었습니다. ‘되돌리기’로 뺄 수 있습니다.
now_rated = 난이도는 { $rating }입니다.
no_spare_clues = 남는 단서가 없습니다
all_needed = 어느 하나만 빼도 해가 여러 개가 됩니다.
count_spare_clues = 남는 단서 { $count }개
could_go = 이 중 하나를 빼도 해는 하나입니다.
link_ready = SudokuPad 링크가 준비되었습니다
link_checks = 정답이 들어 있어 SudokuPad가 답을 확인할 수 있습니다.
link_cannot_check = 유일한 해를 알 수 없어 SudokuPad가 답을 확인할 수 없습니다.
link_only_draws = 일부 규칙은 그림과 글로만 들어가므로, 어겨도 알려 주지 않습니다.
copy_sudokupad = SudokuPad 링크 복사

## A puzzle that may have lost a rule

rule_missing = 빠진 규칙이 있을 수 있습니다
see_note_on_loss = 빠진 내용은 아래 알림에 있습니다.
loss_may_be_cause = 빠진 규칙 때문일 수 있습니다.
fit_whole = 읽은 내용만으로 해가 하나여서 모든 기능을 쓸 수 있습니다.
fit_open = 읽은 내용만으로는 해가 여러 개입니다. 직접 풀 수 있고, ‘힌트’, ‘풀이’, ‘검사’는 모든 해에서 성립하는 것만 알려 줍니다. ‘풀기’와 ‘난이도’에는 빠진 규칙이 필요합니다.
fit_contradicted = 읽은 내용으로는 출제자의 정답이 나오지 않습니다. 판을 채우고 인쇄할 수는 있지만, 위반 표시가 틀릴 수 있고 ‘풀기’, ‘힌트’, ‘난이도’, ‘풀이’는 쓸 수 없습니다.
fit_unknown = 직접 풀 수 있지만, 답변은 판과 함께 표시된 규칙만 따릅니다.

## Notes of the service, by their code

note_rules_ignored = 규칙일 수 있는 내용이 빠졌습니다.
note_rules_inferred = 링크의 그림, 설명, 정답에서 다음 규칙을 복원했습니다: { $rules }.
note_box_inferred = 박스 모양은 일반적인 것이 아니라 텍스트에 나온 대로 읽었습니다.
note_regions_inferred = 격자 옆의 텍스트를 직소 영역으로 읽었습니다.
note_layout_inferred = 21×21 칸을 사무라이의 다섯 격자로 읽었습니다.
note_symbols_inferred = A를 1로 보고 글자를 숫자로 읽었습니다.
note_blanks_inferred = 공백을 빈칸으로 읽었습니다.
note_lines_joined = 여러 줄을 한 줄로 읽었습니다.
note_entries_read = 누군가 입력한 숫자를 단서로 읽었습니다.
note_text_ignored = 텍스트 일부는 문제에 속하지 않습니다.

## Errors, by their code

error_unreachable = 서버에 연결할 수 없습니다.
error_too_slow = 서버의 응답이 너무 늦습니다.
error_gateway = 서버가 { $status } 오류로 응답했습니다.
error_unreadable = 서버의 응답을 읽을 수 없습니다.
error_page = 페이지에 오류가 있습니다.
error_malformed_body = 텍스트가 잘렸거나 손상되었습니다.
error_invalid_request = 빠졌거나 잘못된 항목이 있습니다.
error_invalid_grid = 격자를 읽을 수 없습니다.
error_invalid_rules = 규칙을 읽을 수 없습니다.
error_unsupported = 이 페이지에서는 지원하지 않습니다.
error_conflicting_givens = 단서가 규칙에 어긋납니다.
error_no_solution = 이 단서로는 해가 없습니다.
error_multiple_solutions = 이 단서로는 해가 여러 개입니다.
error_time_limit_exceeded = 탐색 시간이 다 되었습니다.
error_body_too_large = 서버가 한 번에 받을 수 있는 양을 넘었습니다.
error_request_timeout = 연결이 너무 느립니다.
error_overloaded = 서버가 바쁩니다.
error_internal = 서버에 오류가 있습니다.

## The place and the cause of an error or a note

on_line = { $line }번째 줄: { $cause }
in_puzzle = { $number }번째 문제: { $cause }
cause_cell_count = { $count }칸입니다. { $size } 격자는 { $needed }칸입니다.
cause_row_length = { $row }행이 { $count }칸입니다. { $size } 격자에는 { $needed }칸이 필요합니다.
cause_row_count = 행이 { $count }개입니다. { $size } 격자에는 { $needed }개가 필요합니다.
cause_bad_cell = { $cell }의 { $symbol }: 1부터 { $highest }까지의 숫자도, 빈칸도 아닙니다.
cause_zero_and_blank = { $cell } 칸은 0인데, 다른 빈칸은 다른 기호로 적혀 있습니다.
cause_no_grid = { $text }: 칸을 나열한 줄이 아닙니다.
cause_short_link = 짧은 링크에는 문제가 들어 있지 않습니다. 링크를 열어 전체 링크나 칸 내용을 복사하세요.
cause_damaged_link = 링크가 잘렸거나 손상되었습니다. 전체를 다시 복사하세요.
cause_foreign_link = 이 프로그램의 문제는 읽을 수 없습니다. SudokuPad, f-puzzles, Sudoku Maker 링크를 붙여 넣으세요.
cause_custom_rule = 여기서는 모르는 규칙이 있습니다: { $name }.
cause_unknown_rule = 여기서는 모르는, 이름 없는 규칙이 있습니다.
cause_words = 출제자의 규칙 설명: { $words }
cause_other_solution = 링크의 정답이 이 규칙으로 나오는 해와 다릅니다.
cause_no_words = 링크에 케이지 외의 규칙 설명이 없습니다.
cause_named_variant = { $line }번째 줄에 변형 이름({ $variant })이 있지만, 이름만으로는 규칙이 적용되지 않습니다.
cause_rule_on_line = { $line }번째 줄이 규칙일 수 있지만 읽을 수 없는 형식입니다.
cause_broken_json_at = { $line }번째 줄의 { $column }번째 글자부터 JSON을 읽을 수 없습니다.
cause_unknown_field = 알 수 없는 항목입니다: { $name }.
cause_missing_field = { $name } 항목이 필요합니다.
cause_rule_name = 알 수 없는 규칙입니다: { $name }.
cause_cage_sum = { $cell }의 케이지는 합이 { $sum }일 수 없습니다. 가능한 합은 { $least }~{ $most }입니다.
cause_drawings = 다음 그림은 뜻을 알 수 없어 표시하지 않았습니다: { $drawings }.
coloured_drawings = { $colour } { $drawings }
drawing_diagonal = 대각선 { $count }개
drawing_arrow = 화살표 { $count }개
drawing_line = 선 { $count }개
drawing_pill = 타원 { $count }개
drawing_inequality_sign = 부등호 { $count }개
drawing_dot = 점 { $count }개
drawing_edge_clue = 칸 사이 표시 { $count }개
drawing_corner_clue = 꼭짓점 표시 { $count }개
drawing_outside_clue = 바깥 단서 { $count }개
drawing_diagonal_clue = 대각선 단서 { $count }개
drawing_cage = 케이지 { $count }개
drawing_circle = 원 { $count }개
drawing_square = 네모 { $count }개
drawing_cell = 칸 { $count }개
drawing_other_drawing = 기타 그림 { $count }개
colour_hollow = 속이 빈
colour_white = 흰색
colour_grey = 회색
colour_black = 검은색
colour_red = 빨간색
colour_orange = 주황색
colour_yellow = 노란색
colour_green = 초록색
colour_teal = 청록색
colour_blue = 파란색
colour_purple = 보라색
colour_pink = 분홍색

## What a screen reader says of a cell

cell_empty = 빈칸
cell_gap = 격자 밖
cell_clue = 단서
cell_revealed = 공개됨
cell_placed = 이 단계에서 찾음
cell_mistake = 틀림
cell_breaks_rule = 규칙 위반
cell_opposed = 입력한 숫자와 충돌
cell_ambiguous = 해에 따라 다름
cell_in_clash = 충돌의 일부
cell_under_clash = 충돌하는 규칙에 속함
cell_spare = 뺄 수 있음
cell_under_spare = 뺄 수 있는 규칙에 속함
cell_in_area = 살펴볼 곳
cell_in_pattern = 패턴의 일부
cell_candidates = 후보 { $digits }
cell_marks = 메모 { $digits }
cell_under_rule = { $cells }의 { $rule }
in_region = { $number }번 영역
on_diagonal = { $number }번 대각선
in_window = { $number }번 창
role_stated = 주어짐
role_member = 패턴에 속함
role_pivot = 중심
role_on = 참으로 가정
role_off = 거짓으로 가정
role_removed = 지움
