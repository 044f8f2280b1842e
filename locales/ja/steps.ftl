cells_of_row = { $row }行目の{ $columns }列目
one_cell_of_row = { $row }行目の{ $columns }列目
cells_of_column = { $column }列目の{ $rows }行目
one_cell_of_column = { $column }列目の{ $rows }行目
columns = { $numbers }列目
one_of_columns = { $numbers }列目
rows = { $numbers }行目
one_of_rows = { $numbers }行目

correction = 修正
from_the_solution = 解答から
where_to_look = 注目する場所
the_square = 決まるマス
look_at = { $units }に注目しましょう。
look_at_cage = { $cell }のケージに注目しましょう。
look_at_digit = { $units }で{ $digit }が入る場所に注目しましょう。
square_comes_later = マスが決まるのは{ $steps }ステップ先です。
square_is = { $cell }は{ $digit }です。
steps_to_see_why = 理由は{ $steps }ステップあります。1ページに1つずつ説明します。
wrong_digit_in = { $form ->
        [picture] { $unit }に間違った絵があります。
       *[other] { $unit }に間違った数字があります。
    }
wrong_digit_there = そこに入れた{ $wrong }は間違いです。
lost_candidate_in = { $unit }に、正解の数字がメモから消えているマスがあります。
lost_candidate = そのマスのメモから{ $digit }が消えていますが、それが正解の数字です。
no_logic = Ninefoldが知っているテクニックでは、探索の上限内で決まるマスが見つかりません。
square_from_solution = { no_logic }そこで、解答から1マスお教えします。{ square_is }
board_is_full = 盤面はすべて埋まっています。

remove = { $removals }消せます。
restore_candidate = { $cell }のメモに{ $digit }を戻しましょう。
so_place = よって、{ $cell }は{ $digit }です。
so_remove = よって、{ $removals }消せます。
removal = { $cells }から{ $digits }を

full_house = { $form ->
        [picture] { $unit }の空きマスは残り1つで、足りない絵も1つだけです。
       *[other] { $unit }の空きマスは残り1つで、足りない数字も1つだけです。
    }
only_place = { $unit }には{ a_digit }が必要ですが、
blocking_digits = { $cells }にある{ $digit }
only_place_blocked = { only_place }{ blocking_digits }によって、入る空きマスは1つにしぼられます。
only_place_removed = { only_place }これまでに候補を消した結果、入る空きマスは1つにしぼられます。
only_place_blocked_and_removed = { only_place }{ blocking_digits }と、これまでに消した候補によって、入る空きマスは1つにしぼられます。
only_digit = { $cell }から見えるマスには、すでに{ $seen }があります。{ one_digit_left }
only_digit_after_removals = { $cell }から見えるマスにはすでに{ $seen }があり、{ $removed }も候補から消えています。{ one_digit_left }
one_digit_left = { $form ->
        [picture] 残る絵は1つです。
       *[other] 残る数字は1つです。
    }

locked = { $base }で{ a_digit }が入る場所は、{ $cells }だけです。これらのマスはどれも{ $cover }にあるので、{ $cover }のほかのマスに{ $digit }は入りません。
seen = { $unit }には{ a_digit }が必要で、入る場所は{ $cells }だけです。そのすべてから見えるマスに{ $digit }は入りません。
hidden_window_lies = { $unit }は、{ $rows }行目と{ $columns }列目が交わるところです。この9マスには、各数字が1つずつ入ります。
placed_already = そのうち{ $cell }に、すでに{ $digit }があります。
leftovers = { $lines }と、{ $regions }を比べましょう。どちらにも同じ数字が入ります。そのため、それぞれの側で余るマス、つまり「{ $source }」と「{ $twin }」にも同じ数字が入ります。前者に入るのは{ $digits }だけなので、後者も同じです。
naked_subset = { $unit }では、{ $cells }に入る数字は{ $digits }だけです。これらのマスでその数字を使い切るので、そのすべてから見えるマスには入りません。
hidden_subset = { $unit }では、{ $digits }が入る場所は{ $cells }だけです。これらのマスはその数字で埋まるので、ほかの数字は入りません。
fish = { $bases }で{ $digit }が入る場所は、{ $covers }にしかありません。そのため{ $covers }の{ $digit }は、どれも{ $bases }のどこかに入り、それ以外には入りません。
finned_fish = { $bases }で{ $digit }が入る場所は、{ $covers }とフィン（{ $fins }）にしかありません。フィンに{ $digit }が入るか、そうでなければ{ $covers }の{ $digit }がどれも{ $bases }のどこかに入ります。どちらの場合も、{ $covers }のほかのマスのうち、フィン全体から見えるマスには入りません。
cell_is_one_of = { $cell }は{ $digits }です。
wing_pincer = そこが{ $digits }なら、{ $cell }は{ $digit }です。
wing_holders = つまり{ $cells }に{ a_digit }が入るので、{ $count ->
        [2] その両方
       *[other] その3マスすべて
    }から見えるマスには入りません。
sue_de_coq = { $cells }に入る数字は全部でちょうど{ $count }個なので、すべて使われます。{ $line }の「{ $line_digits }」と、{ $block }の「{ $block_digits }」は、これらのマスに入ります。
aligned_pair = { $cell }が{ $digit }だと仮定します。すると、そこから見える{ $partner }は{ $digits }です。
aligned_pair_empties = それが{ $other }なら、この2マスのせいで{ $cells }に入る数字がなくなります。
aligned_pair_starves = それが{ $other }なら、この2マスのせいで{ $cells }に入る数字が「{ $left }」だけになり、足りません。
exocet = ベース（{ $base }）には、{ $digits }のうち2つが入ります。どの数字も{ $cross_lines }に計3回入りますが、そのうち{ $band }の外側には多くても2回しか入りません（{ $rooms }）。{ $band }の内側では、ベースに入った数字がそれらのライン上で入りうる場所は{ $targets }だけです。ほかのマスはベースから見えるか、その数字が入らないためです。したがって、この2マスにはベースと同じ2つの数字が入ります。
exocet_room = { $digit }が入るのは{ $units }だけ
exocet_no_room = { $digit }が入る場所はなし

bases_need = { $bases }には、それぞれ{ a_digit }が必要です。
bases_apart = { bases_need }入る場所は互いに重ならないので、別々の{ $count }マスに入ります。
bases_overlap = { bases_need }{ $cells }に入って2つのユニットを兼ねない限り、別々の{ $count }マスに入ります。
mixed_fish = その場所はすべて{ $covers }の中にあり、そこに入る{ $digit }は合わせて{ $count }個までです。そのため、これらのユニットのほかのマスに{ $digit }は入りません。
finned_mixed_fish = フィン（{ $fins }）に{ a_digit }が入るか、そうでなければ{ $count }個すべてが{ $covers }に入り、これらのユニットのほかのマスには入らなくなります。そうしたマスのうち{ $fin_count ->
        [1] フィン
       *[other] すべてのフィン
    }から見えるものには、どちらの場合も入りません。
templates_taken = { $cells }は、すでにほかの数字のテンプレートで使われています。
templates = 残りの{ $digit }を各行・列・ブロックに1つずつ置く方法は、{ $count }通りしかありません。
join_run = { $before }‑{ $next }
template_list = { $rows }行目の順に列番号を並べると、{ $ways }です。
templates_agree = どの置き方でも{ $cell }を使います。
templates_leave_out = どの置き方でも使わないマスに、{ $digit }は入りません。

colouring = { $digit }の入る場所が2か所だけのユニットで、その2マスに、対になる印を付けます。
circles_or_squares = 丸（{ $one }）が{ COUNT($one) ->
        [1] { $digit }
       *[other] すべて{ $digit }
    }か、四角（{ $other }）が{ COUNT($other) ->
        [1] { $digit }
       *[other] すべて{ $digit }
    }かのどちらかです。
diamonds_or_hexagons = ひし形（{ $one }）が{ COUNT($one) ->
        [1] { $digit }
       *[other] すべて{ $digit }
    }か、六角形（{ $other }）が{ COUNT($other) ->
        [1] { $digit }
       *[other] すべて{ $digit }
    }かのどちらかです。
colouring_trap = 丸と四角の両方から見えるマスには、どちらの場合も入りません。
colouring_sees_itself = 同じユニットに丸が2つあるので、丸は正解ではありません。
colouring_bridge = 丸からひし形が見えるので、四角と六角形の少なくとも一方が正解です。四角と六角形の両方から見えるマスには、どちらの場合も入りません。
colouring_sees_both = 丸からひし形も六角形も見えるので、丸は正解ではありません。
medusa = 候補が2つだけのマスや、ある数字の入る場所が2か所だけのユニットで、その2つの候補に、対になる印を付けます。丸は{ $circles }です。四角は{ $squares }です。一方の印はすべて真で、もう一方はすべて偽です。
medusa_trap = 候補は、同じマスにある印や、同じユニットの同じ数字に付いた印と衝突します。丸と四角の両方と衝突する候補は、どちらの場合も消えます。
medusa_trapped = { $victim }は、丸である{ $circle }とも、四角である{ $square }とも衝突します。
medusa_twice_in_cell = { $cell }に丸が2つあるので、丸は正解ではありません。
medusa_twice_in_unit = { $cells }の丸の付いた{ $digit }は同じユニットにあるので、丸は正解ではありません。
medusa_empties = 丸が正解だと{ $cell }に入る数字がなくなるので、丸は正解ではありません。

rectangle = もし{ $cells }に{ $digits }しか入らないと、2つの数字を入れ替えられるため、解が2つできてしまいます。
unique_loop = { $cells }はループになっていて、どの行・列・ブロックにも、そのうちの2マスがあるか、1マスもないかのどちらかです。もし{ $count }マスすべてに{ $digits }しか入らないと、2つの数字を入れ替えられるため、解が2つできてしまいます。
rectangle_corner = この形を崩せるのは{ $cells }だけです。
rectangle_extra = これを避けるには{ $cells }に{ a_digit }を入れるしかないので、その{ $digit }が入りうるどの場所からも見えるマスに、{ $digit }は入りません。
rectangle_subset = そのため、{ $roof }には{ $extras }が入ります。{ $cells }と合わせると、{ $unit }の「{ $digits }」を使い切ります。
rectangle_confined = { $units }では、{ $confined }の入る場所がこれらのマス以外にありません。そのため{ $cells }に{ a_digit }を入れると、まさにその形になってしまいます。
grave = { $cell }を除き、どの空きマスも候補は2つです。このマスの候補{ $digit }がないと、どの候補も各ユニットにちょうど2回ずつ現れます。そのような盤面では、解が1つだけになることはありません。

holds = { $cells }が{ $digit }
fails = { $cells }が{ $count ->
        [1] { $digit }でない
       *[other] どれも{ $digit }でない
    }
follows_in_cell = そのマスは{ $digit }です
follows_in_unit = { $unit }の{ $digit }は{ $cells }に入ります
follows_in_set = { $members }で{ $digits }を分け合い、{ $digit }は{ $cells }に入ります
chain_start = もし{ $fails }なら、{ $follows }。
chain_link = すると{ $fails }ので、{ $follows }。
loop_closes = これで出発点に戻ってループが閉じ、どのリンクも両端のちょうど一方が真になります。リンクの両端と衝突する候補は偽です
chain_loop = { loop_closes }。
chain_loop_with_sets = { loop_closes }。また、各マスの組が持つ残りの数字は、必ずその組の中に入ります。
chain_either_way = どちらにしても、{ $holds }になります。
chain_ends = { $first }であるか、{ $last }であるか、少なくとも一方が成り立ちます。その両方と衝突する候補は偽です。
blossom_petal = そこが{ $digit }なら、{ $fails }ので、{ $follows }。
blossom_ends = これらの結果すべてと衝突する候補は偽です。
forcing_start = { $cell }が{ $digit }だと仮定します。
forcing_among_cages = { $start }数字が決まるたびに、そのケージの合計に合わなくなる候補も消えます。
forcing_only_digit = すると{ $cell }は{ $digit }に決まります。
forcing_only_place = すると{ $unit }の{ $digit }は{ $cell }に決まります。
forcing_no_digit = ところが、これでは{ $cell }に入る数字がありません。
forcing_no_place = ところが、これでは{ $unit }に{ a_digit }の入る場所がありません。

sum_worked = { $terms }={ $total }
cage_comes_to = { $cell }のケージは、{ cell_count }で合計{ $sum }です。
cage_has_left = { $cell }のケージは合計{ $sum }で、すでに{ $placed }が入っています。{ $count ->
        [1] 最後のマスは{ $left }です。
       *[other] 残りの{ $count }マスの合計は{ $left }です。
    }
combinations_are = 組み合わせは{ $choices }だけです。
combinations_without = このケージに{ $digits }が入る空きマスはないので、組み合わせは{ $choices }だけです。
no_combination_has = 残っている組み合わせに、{ $digits }を含むものはありません。
ways_are = メモを見ると、{ $cells }に入るのは、この順に{ $ways }だけです。
misfit_leaves = { $cell }が{ a_digit }だとすると、{ $count ->
        [1] もう1つのマスは{ $left }になるはずですが、その数字は入りません。
       *[other] ほかのマスの合計は{ $left }になるはずですが、そのメモでは作れません。
    }
misfit_is_too_large = { $cell }に{ $digit }は入りません。ほかのマスの分が残らなくなるからです。
misfits_likewise = 消えるほかのメモも、同じように成り立ちません。
cage_needs_digit = つまり、このケージには必ず{ a_digit }が入り、その場所は{ $cells }だけです。そのすべてから見えるマスに{ $digit }は入りません。
unit_comes_to = { $unit }の合計は{ $total }です。
units_come_to = { $units }を合わせると、合計は{ $count }×{ $each }={ $total }です。
shaded_cages_come_to = 色つきのケージの合計は{ $sums }です。
other_digits_add = この範囲内でほかのケージに入っている数字の分、{ $digits }を足します。
outside_digits_go = 色つきのケージのうち範囲外にある数字の分、{ $digits }を引きます。
that_makes = これで{ $known }になります。
innies_make_up = 足りないのは{ $cells }だけなので、{ $count ->
        [1] その数字
       *[other] その合計
    }は{ $total }−{ $known }={ $left }です。
outies_stick_out = はみ出ているのは{ $cells }だけなので、{ $count ->
        [1] その数字
       *[other] その合計
    }は{ $known }−{ $total }={ $left }です。
