cells_of_row = 第{ $row }行第{ $columns }列
one_cell_of_row = 第{ $row }行第{ $columns }列
cells_of_column = 第{ $column }列第{ $rows }行
one_cell_of_column = 第{ $column }列第{ $rows }行
columns = 第{ $numbers }列
one_of_columns = 第{ $numbers }列
rows = 第{ $numbers }行
one_of_rows = 第{ $numbers }行

correction = 纠错
from_the_solution = 取自答案
where_to_look = 该看哪里
the_square = 可填的格子
look_at = 看看{ $units }。
look_at_cage = 看看{ $cell }所在的虚线框。
look_at_digit = 看看{ $digit }在{ $units }能填在哪里。
square_comes_later = 再过{ $steps }步就能填出一格。
square_is = { $cell }是{ $digit }。
steps_to_see_why = 推出它需要{ $steps }步，下面每页讲一步。
wrong_digit_in = { $form ->
        [picture] { $unit }有一个图形填错了。
       *[other] { $unit }有一个数字填错了。
    }
wrong_digit_there = 你在那里填的{ $wrong }是错的。
lost_candidate_in = { $unit }有一格的笔记里漏了正确的数字。
lost_candidate = 那一格的笔记里没有{ $digit }，可它正是该填的数字。
no_logic = 在搜索限度内，Ninefold掌握的技巧在这里都推不出任何一格。
square_from_solution = { no_logic }这一格取自答案。{ square_is }
board_is_full = 盘面已填满。

remove = 删去{ $removals }。
restore_candidate = 把{ $digit }补回{ $cell }的笔记。
so_place = 因此{ $cell }是{ $digit }。
so_remove = 因此删去{ $removals }。
removal = { $cells }的{ $digits }

full_house = { $form ->
        [picture] { $unit }只剩一个空格，也只缺一个图形。
       *[other] { $unit }只剩一个空格，也只缺一个数字。
    }
only_place = { $unit }还缺{ a_digit }。除了一格，其余空格都被
blocking_digits = { $cells }的{ $digit }
only_place_blocked = { only_place }{ blocking_digits }排除了。
only_place_removed = { only_place }之前的删数排除了。
only_place_blocked_and_removed = { only_place }{ blocking_digits }以及之前的删数排除了。
only_digit = { $cell }已经能看到{ $seen }，{ one_digit_left }
only_digit_after_removals = { $cell }已经能看到{ $seen }，这一格又删去了{ $removed }，{ one_digit_left }
one_digit_left = { $form ->
        [picture] 只剩一个图形可填。
       *[other] 只剩一个数字可填。
    }

locked = { $base }还缺{ a_digit }，而且只能填在{ $cells }。这些格子都在{ $cover }，所以{ $cover }的其他格子都不能是{ $digit }。
seen = { $unit }还缺{ a_digit }，而且只能填在{ $cells }。能同时看到这几格的格子都不能是{ $digit }。
hidden_window_lies = { $unit }位于第{ $rows }行与第{ $columns }列的交叉处。这九格中每个数字各出现一次。
placed_already = 其中已经有{ $digit }了，在{ $cell }。
leftovers = 比较{ $lines }与{ $regions }：两边包含的数字相同。所以两边各自多出的格子包含的数字也相同：一边是{ $source }，另一边是{ $twin }。前者只能填{ $digits }，后者也是如此。
naked_subset = 在{ $unit }中，{ $cells }这几格只能填{ $digits }。这些数字被它们占用了，所以能同时看到这几格的格子都不能再填这些数字。
hidden_subset = 在{ $unit }中，数字{ $digits }只能填在{ $cells }。它们占满了这几格，别的数字就填不进去了。
fish = 在{ $bases }中，{ $digit }只能填在{ $covers }。所以{ $covers }各自的{ $digit }都落在{ $bases }，不会在别处。
finned_fish = 在{ $bases }中，{ $digit }只能填在{ $covers }，或填在鳍（{ $fins }）上。要么鳍中有{ $digit }，要么{ $covers }各自的{ $digit }都落在{ $bases }。无论哪种情况，{ $covers }里能看到整个鳍的其他格子都不能是{ $digit }。
cell_is_one_of = { $cell }是{ $digits }。
wing_pincer = 如果它是{ $digits }，{ $cell }就是{ $digit }。
wing_holders = 所以{ $cells }中必有一个{ a_digit }，能同时看到这{ $count ->
        [2] 两
       *[other] 三
    }格的格子都不能是{ $digit }。
sue_de_coq = { $cells }合起来恰好只有{ $count }个数字可填，所以每个都会用到。它们占用了{ $line }的{ $line_digits }，以及{ $block }的{ $block_digits }。
aligned_pair = 假设{ $cell }是{ $digit }，那么能看到它的{ $partner }就是{ $digits }。
aligned_pair_empties = 如果后者是{ $other }，这两格会让{ $cells }无数可填。
aligned_pair_starves = 如果后者是{ $other }，这两格会让{ $cells }合起来只剩数字{ $left }可填，不够分。
exocet = 基准格（{ $base }）要填{ $digits }中的两个。这些数字在{ $cross_lines }中各出现三次，但在{ $band }以外的部分最多出现两次：{ $rooms }。在{ $band }以内，填进基准格的数字在那三条线上只能位于{ $targets }，因为那里的其他格子要么能看到基准格，要么不能填它。所以这两格填的两个数字与基准格相同。
exocet_room = { $digit }只能在{ $units }
exocet_no_room = { $digit }无处可填

bases_need = { $bases }各需要一个{ a_digit }。
bases_apart = { bases_need }它们没有共用的位置，所以要占{ $count }个不同的格子。
bases_overlap = { bases_need }这要占{ $count }个不同的格子，除非其中两个区域共用{ $cells }的{ $digit }。
mixed_fish = { $digit }在其中的位置全都在{ $covers }里，而那里总共只能容纳{ $count }个。所以那些区域的其他格子都不能是{ $digit }。
finned_mixed_fish = 要么鳍（{ $fins }）中有一个{ a_digit }，要么这{ $count }个全都落在{ $covers }，使那些区域的其他格子都不能再填。无论哪种情况，这些其他格子只要能看到{ $fin_count ->
        [1] 鳍
       *[other] 所有的鳍
    }，就不能是{ $digit }。
templates_taken = 其他数字的模板已经占用了{ $cells }。
templates = 要把缺少的{ $digit }全部填上，使每行、每列、每宫各有一个，只有{ $count }种填法。
join_run = { $before }‑{ $next }
template_list = 按第{ $rows }行的顺序，各种填法的列号依次是：{ $ways }。
templates_agree = 每种填法都用到{ $cell }。
templates_leave_out = 哪种填法都用不到的格子不能是{ $digit }。

colouring = 凡是{ $digit }在一个区域里只有两个位置，就给它们标上相反的形状。
circles_or_squares = 要么圆形（{ $one }）{ COUNT($one) ->
        [1] 是
       *[other] 都是
    }{ $digit }，要么方形（{ $other }）{ COUNT($other) ->
        [1] 是
       *[other] 都是
    }{ $digit }。
diamonds_or_hexagons = 要么菱形（{ $one }）{ COUNT($one) ->
        [1] 是
       *[other] 都是
    }{ $digit }，要么六边形（{ $other }）{ COUNT($other) ->
        [1] 是
       *[other] 都是
    }{ $digit }。
colouring_trap = 无论哪种情况，能同时看到圆形和方形的格子都不能填这个数字。
colouring_sees_itself = 有两个圆形在同一区域，所以圆形不成立。
colouring_bridge = 有一个圆形能看到菱形，所以方形和六边形至少有一种成立。无论哪种情况，能同时看到方形和六边形的格子都不能填这个数字。
colouring_sees_both = 圆形既能看到菱形，又能看到六边形，所以圆形不成立。
medusa = 凡是一格只有两个候选数，或一个数字在某区域只有两个位置，就给它们标上相反的形状。圆形是{ $circles }。方形是{ $squares }。一种形状全部为真，另一种全部为假。
medusa_trap = 如果某个形状与一个候选数同格，或标在同区域的相同数字上，两者就冲突。与圆形、方形都冲突的候选数，无论如何都不成立。
medusa_trapped = { $victim }既与{ $circle }（圆形）冲突，又与{ $square }（方形）冲突。
medusa_twice_in_cell = { $cell }里有两个圆形，所以圆形不成立。
medusa_twice_in_unit = { $cells }的{ $digit }都是圆形，又在同一区域，所以圆形不成立。
medusa_empties = 圆形会让{ $cell }无数可填，所以圆形不成立。

rectangle = 如果{ $cells }只填{ $digits }，这两个数字就能互换，题目会有两个解。
unique_loop = { $cells }构成一个环：每行、每列、每宫要么含其中两格，要么一格不含。如果这{ $count }格都只填{ $digits }，这两个数字就能互换，题目会有两个解。
rectangle_corner = 只有{ $cells }能打破这个结构。
rectangle_extra = 唯一的出路是{ $cells }填{ a_digit }，所以能看到它每个可能位置的格子都不是{ $digit }。
rectangle_subset = 所以{ $roof }要填{ $extras }。再加上{ $cells }，就占用了{ $unit }的{ $digits }。
rectangle_confined = 在{ $units }中，{ $confined }只能填在这些格子里，所以{ $cells }一旦填{ a_digit }，就必然形成上述结构。
grave = 除了{ $cell }，每个空格都只有两个候选数。如果去掉这一格的{ $digit }，每个候选数在各区域里都恰好出现两次，而这样的盘面不可能有唯一解。

holds = { $cells }是{ $digit }
fails = { $cells }{ $count ->
        [1] 不是
       *[other] 都不是
    }{ $digit }
follows_in_cell = 这一格是{ $digit }
follows_in_unit = { $unit }的{ $digit }在{ $cells }
follows_in_set = { $members }共同占用{ $digits }，其中{ $digit }在{ $cells }
chain_start = 如果{ $fails }，那么{ $follows }。
chain_link = 于是{ $fails }，所以{ $follows }。
loop_closes = 这样又回到起点，连成一个环，环上每一段都恰有一端为真。与某一段两端都冲突的候选数为假
chain_loop = { loop_closes }。
chain_loop_with_sets = { loop_closes }，而且每组格子的其余数字都锁定在组内。
chain_either_way = 无论哪种情况，都能得出{ $holds }。
chain_ends = “{ $first }”和“{ $last }”至少有一个成立；与两者都冲突的候选数为假。
blossom_petal = 如果它是{ $digit }，那么{ $fails }，所以{ $follows }。
blossom_ends = 与这些结果全都冲突的候选数为假。
forcing_start = 假设{ $cell }是{ $digit }。
forcing_among_cages = { $start }每填一个数字，也会排除不再符合其虚线框之和的候选数。
forcing_only_digit = 于是{ $cell }只能是{ $digit }。
forcing_only_place = 于是{ $unit }的{ $digit }只能填在{ $cell }。
forcing_no_digit = 可这样一来，{ $cell }就无数可填了。
forcing_no_place = 可这样一来，{ $unit }的{ a_digit }就无处可填了。

sum_worked = { $terms }={ $total }
cage_comes_to = { $cell }所在的虚线框共{ cell_count }，和为{ $sum }。
cage_has_left = { $cell }所在虚线框的和为{ $sum }，已填{ $placed }，{ $count ->
        [1] 最后一格是
       *[other] 剩下{ $count }格的和是
    }{ $left }。
combinations_are = 组合只能是{ $choices }。
combinations_without = 这几格都不能填{ $digits }，所以组合只能是{ $choices }。
no_combination_has = 仍然可行的组合都不含{ $digits }。
ways_are = 根据笔记，{ $cells }依次只能是{ $ways }。
misfit_leaves = 如果{ $cell }填{ a_digit }，{ $count ->
        [1] 另一格就得是{ $left }，但它不能填这个数。
       *[other] 其余几格就得凑出{ $left }，但它们的笔记凑不出来。
    }
misfit_is_too_large = { $cell }不能是{ $digit }，否则其余格子就无数可填了。
misfits_likewise = 其他要删去的笔记同理。
cage_needs_digit = 可见这个虚线框必含{ a_digit }，而它只能填在{ $cells }。能同时看到这些位置的格子都不能是{ $digit }。
unit_comes_to = { $unit }的和是{ $total }。
units_come_to = { $units }的总和是{ $count }×{ $each }={ $total }。
shaded_cages_come_to = { $count ->
        [1] 带底色的虚线框的和为{ $sums }。
       *[other] 带底色的虚线框总和为{ $sums }。
    }
other_digits_add = 加上这个范围内属于其他虚线框的数字：{ $digits }。
outside_digits_go = 减去带底色的虚线框落在范围外的数字：{ $digits }。
that_makes = 结果是{ $known }。
innies_make_up = 只缺{ $cells }，所以{ $count ->
        [1] 这一格
       *[other] 这几格的和
    }是{ $total }−{ $known }={ $left }。
outies_stick_out = 只多出{ $cells }，所以{ $count ->
        [1] 这一格
       *[other] 这几格的和
    }是{ $known }−{ $total }={ $left }。
