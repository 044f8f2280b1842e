cells_of_row = { $row }행 { $columns }열
one_cell_of_row = { $row }행 { $columns }열
cells_of_column = { $column }열 { $rows }행
one_cell_of_column = { $column }열 { $rows }행
columns = { $numbers }열
one_of_columns = { $numbers }열
rows = { $numbers }행
one_of_rows = { $numbers }행

correction = 바로잡기
from_the_solution = 정답에서 가져옴
where_to_look = 살펴볼 곳
the_square = 채울 칸
look_at = { $units } 쪽을 살펴보세요.
look_at_cage = { $cell } 케이지를 살펴보세요.
look_at_digit = { $units }에서 { digit_subject } 들어갈 자리를 살펴보세요.
square_comes_later = 채울 칸은 { $steps }단계 뒤에 나옵니다.
square_is = { FORM($cell, "topic") } { $digit }입니다.
steps_to_see_why = 이유를 알려면 { $steps }단계가 필요합니다. 한 페이지에 하나씩 이어집니다.
wrong_digit_in = { $form ->
        [picture] { $unit }에 틀린 그림이 있습니다.
       *[other] { $unit }에 틀린 숫자가 있습니다.
    }
wrong_digit_there = 그 칸에 쓴 { wrong_topic } 틀렸습니다.
lost_candidate_in = { $unit }에 메모에서 정답 숫자가 빠진 칸이 있습니다.
lost_candidate = 그 칸의 메모에서 { digit_subject } 빠졌지만, 그것이 정답 숫자입니다.
no_logic = Ninefold가 아는 기법으로는 탐색 한도 안에서 채울 칸을 찾지 못했습니다.
square_from_solution = { no_logic } 이 칸은 정답에서 가져왔습니다. { square_is }
board_is_full = 판이 다 찼습니다.

remove = { $removals } 지우세요.
restore_candidate = { $cell }의 메모에 { digit_object } 다시 넣으세요.
so_place = 따라서 { FORM($cell, "topic") } { $digit }입니다.
so_remove = 따라서 { $removals } 지우세요.
removal = { $cells }에서 { digits_object }

full_house = { $form ->
        [picture] { $unit }에는 빈칸이 하나 남았고, 빠진 그림도 하나뿐입니다.
       *[other] { $unit }에는 빈칸이 하나 남았고, 빠진 숫자도 하나뿐입니다.
    }
only_place = { $unit }에는 { digit_subject } 필요합니다. 빈칸 중 하나만 빼고는 모두
blocking_digits = { $cells }의 { $digit }
only_place_blocked = { only_place } { blocking_digits } 때문에 안 됩니다.
only_place_removed = { only_place } 앞서 지운 후보 때문에 안 됩니다.
only_place_blocked_and_removed = { only_place } { $cells }의 { digit_with } 앞서 지운 후보 때문에 안 됩니다.
only_digit = { FORM($cell, "subject") } 바라보는 칸에 이미 { seen_subject } 있습니다. { one_digit_left }
only_digit_after_removals = { FORM($cell, "subject") } 바라보는 칸에 이미 { seen_subject } 있고, { removed_topic } 후보에서 지워졌습니다. { one_digit_left }
one_digit_left = { $form ->
        [picture] 남은 그림은 하나입니다.
       *[other] 남은 숫자는 하나입니다.
    }

locked = { $base }에는 { digit_subject } 필요한데, 들어갈 자리는 { $cells }뿐입니다. 이 칸들은 모두 { $cover }에 있으므로 { $cover }의 다른 칸은 { $digit }일 수 없습니다.
seen = { $unit }에는 { digit_subject } 필요한데, 들어갈 자리는 { $cells }뿐입니다. 이 자리를 모두 바라보는 칸은 { $digit }일 수 없습니다.
hidden_window_lies = { FORM($unit, "topic") } { $rows }행과 { $columns }열이 만나는 곳입니다. 이 아홉 칸에는 모든 숫자가 한 번씩 들어갑니다.
placed_already = 그중 { $cell }에 이미 { digit_subject } 있습니다.
leftovers = { $lines } 쪽과 { $regions } 쪽을 비교해 보세요. 양쪽에는 같은 숫자들이 들어갑니다. 양쪽에서 남는 칸, 즉 한쪽의 { $source } 칸과 다른 쪽의 { $twin } 칸도 마찬가지입니다. 전자에는 { $digits }만 들어갈 수 있으므로 후자도 그렇습니다.
naked_subset = { $unit }에서 { $cells }에는 { $digits }만 들어갈 수 있습니다. 이 칸들이 그 숫자를 다 쓰므로, 이들을 모두 바라보는 칸에는 그 숫자가 들어갈 수 없습니다.
hidden_subset = { $unit }에서 숫자 { digits_topic } { $cells }에만 들어갈 수 있습니다. 이 숫자들이 그 칸들을 다 채우므로 거기에 다른 숫자는 들어갈 수 없습니다.
fish = { $bases }에서 { digit_topic } { $covers }에만 들어갈 수 있습니다. 그러면 { $covers }의 { digit_topic } 모두 { $bases }에 놓이고, 다른 곳에는 놓일 수 없습니다.
finned_fish = { $bases }에서 { digit_topic } { $covers } 또는 핀({ $fins })에만 들어갈 수 있습니다. 핀에 { digit_subject } 들어가거나, { $covers }의 { digit_subject } 모두 { $bases }에 놓입니다. { $covers }의 나머지 칸 중 핀 전체를 바라보는 칸은 어느 쪽이든 { $digit }일 수 없습니다.
cell_is_one_of = { FORM($cell, "topic") } { $digits }입니다.
wing_pincer = 축인 처음 칸이 { $digits }이면 { FORM($cell, "topic") } { $digit }입니다.
wing_holders = 어느 경우든 { $cells }에 { digit_subject } 들어가고, { $count ->
        [2] 두 칸을
       *[other] 세 칸을
    } 모두 바라보는 칸에는 들어갈 수 없습니다.
sue_de_coq = { $cells }에 넣을 수 있는 숫자는 줄 쪽과 박스 쪽을 따로 세어 더해도 칸 수와 같은 { $count }개뿐이므로 모두 쓰입니다. 이 칸들이 { $line }의 { line_digits_with } { $block }의 { block_digits_object } 차지합니다.
aligned_pair = { FORM($cell, "subject") } { $digit }인 경우를 가정해 봅시다. 그러면 이 칸을 바라보는 { FORM($partner, "topic") } { $digits }입니다.
aligned_pair_empties = 그 칸이 { $other }이면 두 칸 때문에 { $cells }에 넣을 숫자가 없어집니다.
aligned_pair_starves = 그 칸이 { $other }이면 두 칸 때문에 { $cells }에 넣을 숫자가 통틀어 { $left } 하나만 남습니다.
exocet = 베이스({ $base })에는 { $digits } 중 두 개가 들어갑니다. 이 숫자들은 { $cross_lines }에 각각 세 번 놓이지만, { $band } 바깥에는 많아야 두 번 놓입니다({ $rooms }). { $band } 안에서는 베이스에 들어간 숫자가 그 줄들의 칸 중 { $targets }에만 놓일 수 있습니다. 그곳의 다른 칸은 베이스를 바라보거나 그 숫자를 가질 수 없기 때문입니다. 그러므로 이 두 칸에는 베이스와 같은 두 숫자가 들어갑니다.
exocet_room = { digit_topic } { $units }에만 가능
exocet_no_room = { digit_topic } 자리 없음

bases_need = { $bases }에는 각각 { digit_subject } 필요합니다.
bases_apart = { bases_need } 겹치는 자리가 없으므로 서로 다른 { $count }칸에 들어갑니다.
bases_overlap = { bases_need } 두 유닛이 { $cells }의 { digit_object } 함께 쓰지 않는 한 서로 다른 { $count }칸에 들어갑니다.
mixed_fish = 그 자리는 모두 { $covers }에 있고, 여기에는 통틀어 { $count }개만 들어갈 수 있습니다. 그래서 이 유닛들의 다른 칸에는 { digit_subject } 들어갈 수 없습니다.
finned_mixed_fish = 핀({ $fins })에 { digit_subject } 들어가거나, { $count }개가 모두 { $covers }에 놓여 이 유닛들의 다른 칸에는 들어갈 수 없게 됩니다. 그런 칸 중 { $fin_count ->
        [1] 핀을
       *[other] 모든 핀을
    } 바라보는 칸은 어느 쪽이든 { $digit }일 수 없습니다.
templates_taken = { $cells } 칸은 이미 다른 숫자의 템플릿이 차지했습니다.
templates = 남은 { digit_object } 행, 열, 박스마다 하나씩 놓는 방법은 { $count }가지뿐입니다.
join_run = { $before }‑{ $next }
template_list = 각 방법에서 { $rows }행의 열 번호는 차례로 다음과 같습니다: { $ways }.
templates_agree = 어느 방법이든 { FORM($cell, "object") } 씁니다.
templates_leave_out = 어느 방법에도 쓰이지 않는 칸은 { $digit }일 수 없습니다.

colouring = { $digit }의 자리가 둘뿐인 유닛마다 두 자리를 서로 다른 도형으로 표시합니다.
circles_or_squares = 원({ $one }){ COUNT($one) ->
        [1] 이
       *[other] 이 모두
    } { $digit }이거나, 사각형({ $other }){ COUNT($other) ->
        [1] 이
       *[other] 이 모두
    } { $digit }입니다.
diamonds_or_hexagons = 마름모({ $one }){ COUNT($one) ->
        [1] 가
       *[other] 가 모두
    } { $digit }이거나, 육각형({ $other }){ COUNT($other) ->
        [1] 이
       *[other] 이 모두
    } { $digit }입니다.
colouring_trap = 원과 사각형을 둘 다 바라보는 칸에는 어느 쪽이든 그 숫자가 들어갈 수 없습니다.
colouring_sees_itself = 원 두 개가 같은 유닛에 있으므로 원은 참일 수 없습니다.
colouring_bridge = 원 하나가 마름모를 바라보므로 사각형과 육각형 중 적어도 한쪽은 참입니다. 사각형과 육각형을 둘 다 바라보는 칸에는 어느 쪽이든 그 숫자가 들어갈 수 없습니다.
colouring_sees_both = 원들이 마름모와 육각형을 둘 다 바라보므로 원은 참일 수 없습니다.
medusa = 한 칸의 후보가 둘뿐이거나 한 유닛에서 어떤 숫자의 자리가 둘뿐이면, 그 둘을 서로 다른 도형으로 표시합니다. 원은 { $circles }입니다. 사각형은 { $squares }입니다. 한 도형은 모두 참이고, 다른 도형은 모두 거짓입니다.
medusa_trap = 후보는 같은 칸에 있는 도형이나, 같은 유닛의 같은 숫자에 붙은 도형과 충돌합니다. 원과 사각형 양쪽과 충돌하는 후보는 어느 쪽이든 거짓입니다.
medusa_trapped = 후보 { FORM($victim, "topic") } 원으로 표시한 { FORM($circle, "with") }도, 사각형으로 표시한 { FORM($square, "with") }도 충돌합니다.
medusa_twice_in_cell = { $cell }에 원이 두 개 있으므로 원은 참일 수 없습니다.
medusa_twice_in_unit = { $cells }에서 원으로 표시한 { digit_subject } 서로 같은 유닛에 있으므로 원은 참일 수 없습니다.
medusa_empties = 원이 참이면 { $cell }에 넣을 숫자가 없어지므로 원은 참일 수 없습니다.

rectangle = { $cells }에 { $digits }만 들어간다면 두 숫자를 맞바꿀 수 있어 해가 둘이 됩니다.
unique_loop = { $cells } 칸은 루프를 이룹니다. 모든 행, 열, 박스에 이 칸이 둘 있거나 하나도 없습니다. { $count }칸 모두에 { $digits }만 들어간다면 두 숫자를 맞바꿀 수 있어 해가 둘이 됩니다.
rectangle_corner = 이 패턴을 깰 수 있는 칸은 { $cells }뿐입니다.
rectangle_extra = 이를 피하려면 { $cells }에 { digit_subject } 들어가야 하므로, 그 자리를 빠짐없이 바라보는 칸은 { $digit }일 수 없습니다.
rectangle_subset = 이를 피하려면 { $roof }에 { extras_subject } 들어가야 합니다. 그러면 { $cells } 칸과 함께 { $unit }의 { digits_object } 다 쓰게 됩니다.
rectangle_confined = { COUNT($units) ->
        [1] { $units }에서
       *[other] { $units } 각각에서
    } { confined_topic } 이 칸들 밖에 자리가 없으므로, { $cells }에 { digit_subject } 들어가면 바로 그 패턴이 되고 맙니다.
grave = { $cell }만 빼고 모든 빈칸의 후보가 둘입니다. 이 칸에 { digit_subject } 없다면 모든 후보가 유닛마다 정확히 두 번씩 나오는데, 그런 판은 해가 하나일 수 없습니다.

holds = { $cells } 칸이 { $digit }
fails = { $count ->
        [1] { FORM($cells, "subject") }
       *[other] { $cells } 중 어느 칸도
    } { digit_subject } 아니
follows_in_cell = 그 칸은 { $digit }입니다
follows_in_unit = { $unit }의 { digit_topic } { $cells }에 들어갑니다
follows_in_set = { $members } 칸이 { digits_object } 나눠 갖고, { digit_topic } { $cells }에 들어갑니다
chain_start = { $fails }면 { $follows }.
chain_link = 그러면 { $fails }므로 { $follows }.
loop_closes = 이렇게 출발점으로 돌아와 루프가 닫히며, 모든 링크는 정확히 한쪽 끝만 참입니다. 한 링크의 양 끝과 모두 충돌하는 후보는 거짓
chain_loop = { loop_closes }입니다.
chain_loop_with_sets = { loop_closes }이고, 각 칸 묶음은 나머지 숫자를 자기 안에서 씁니다.
chain_either_way = 어느 쪽이든 { $holds }입니다.
chain_ends = { $first }이거나 { $last }입니다. 양쪽 모두와 충돌하는 후보는 거짓입니다.
blossom_petal = 처음 칸이 { $digit }이면 { $fails }므로 { $follows }.
blossom_ends = 이 모든 결과와 충돌하는 후보는 거짓입니다.
forcing_start = { FORM($cell, "subject") } { $digit }인 경우를 가정해 봅시다.
forcing_among_cages = { $start } 숫자가 정해질 때마다 그 케이지의 합에 맞지 않게 된 후보도 제외됩니다.
forcing_only_digit = 그러면 { FORM($cell, "topic") } { $digit }일 수밖에 없습니다.
forcing_only_place = 그러면 { $unit }의 { digit_topic } { $cell }에만 들어갈 수 있습니다.
forcing_no_digit = 그런데 이제 { $cell }에 넣을 숫자가 없습니다.
forcing_no_place = 그런데 이제 { $unit }에 { digit_subject } 들어갈 자리가 없습니다.

sum_worked = { $terms } = { $total }
cage_comes_to = { $cell } 케이지는 { cell_count }의 합이 { $sum }입니다.
cage_has_left = { $cell } 케이지의 합은 { $sum }이고, 이미 채운 값은 { $placed }입니다. { $count ->
        [1] 마지막 칸은
       *[other] 남은 { $count }칸의 합은
    } { $left }입니다.
combinations_are = 가능한 조합은 { $choices }뿐입니다.
combinations_without = 그중 { digits_subject } 들어갈 수 있는 칸은 없으므로, 가능한 조합은 { $choices }뿐입니다.
no_combination_has = 아직 가능한 조합 중 { digits_subject } 들어 있는 것은 없습니다.
ways_are = 메모를 보면 { $cells } 칸에 들어갈 수 있는 숫자는 순서대로 { $ways }뿐입니다.
misfit_leaves = { $cell }에 { digit_subject } 들어가면 { $count ->
        [1] 다른 칸은 { $left }일 수밖에 없는데, 이는 불가능합니다.
       *[other] 나머지 칸의 합은 { $left }일 수밖에 없는데, 그 칸들의 메모로는 만들 수 없습니다.
    }
misfit_is_too_large = { $cell }에는 { digit_subject } 들어갈 수 없습니다. 나머지 칸의 몫이 남지 않기 때문입니다.
misfits_likewise = 지워지는 다른 메모도 같은 이유로 맞지 않습니다.
cage_needs_digit = 즉, 이 케이지에는 { digit_subject } 꼭 들어가며, 그 자리는 { $cells }뿐입니다. 그 자리를 모두 바라보는 칸에는 { digit_subject } 들어갈 수 없습니다.
unit_comes_to = { $unit }의 합은 { $total }입니다.
units_come_to = { $units }의 총합은 { $count } × { $each } = { $total }입니다.
shaded_cages_come_to = 색칠된 케이지의 합은 { $sums }입니다.
other_digits_add = 이 범위 안에서 다른 케이지에 속한 숫자({ $digits })를 더합니다.
outside_digits_go = 색칠된 케이지에서 범위 밖에 있는 숫자({ $digits })를 뺍니다.
that_makes = 그러면 { $known }입니다.
innies_make_up = 모자란 칸은 { $cells }뿐이므로 { $count ->
        [1] 그 숫자는
       *[other] 그 합은
    } { $total } − { $known } = { $left }입니다.
outies_stick_out = 튀어나온 칸은 { $cells }뿐이므로 { $count ->
        [1] 그 숫자는
       *[other] 그 합은
    } { $known } − { $total } = { $left }입니다.

wrong_topic = { $wrong }{ $wrong ->
        [2] 는
        [4] 는
        [5] 는
        [9] 는
       *[other] 은
    }

digits_object = { $digits }{ LAST($digits) ->
        [2] 를
        [4] 를
        [5] 를
        [9] 를
       *[other] 을
    }

seen_subject = { $seen }{ LAST($seen) ->
        [2] 가
        [4] 가
        [5] 가
        [9] 가
       *[other] 이
    }

removed_topic = { $removed }{ LAST($removed) ->
        [2] 는
        [4] 는
        [5] 는
        [9] 는
       *[other] 은
    }

digits_subject = { $digits }{ LAST($digits) ->
        [2] 가
        [4] 가
        [5] 가
        [9] 가
       *[other] 이
    }

digits_topic = { $digits }{ LAST($digits) ->
        [2] 는
        [4] 는
        [5] 는
        [9] 는
       *[other] 은
    }

line_digits_with = { $line_digits }{ LAST($line_digits) ->
        [2] 와
        [4] 와
        [5] 와
        [9] 와
       *[other] 과
    }

block_digits_object = { $block_digits }{ LAST($block_digits) ->
        [2] 를
        [4] 를
        [5] 를
        [9] 를
       *[other] 을
    }

extras_subject = { $extras }{ LAST($extras) ->
        [2] 가
        [4] 가
        [5] 가
        [9] 가
       *[other] 이
    }

confined_topic = { $confined }{ $confined ->
        [2] 는
        [4] 는
        [5] 는
        [9] 는
       *[other] 은
    }
