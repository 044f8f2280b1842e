cells_of_row = الصف { $row } { COUNT($columns) ->
        [2] العمودين
       *[other] الأعمدة
    } { $columns }
one_cell_of_row = الصف { $row } العمود { $columns }
cells_of_column = العمود { $column } { COUNT($rows) ->
        [2] الصفين
       *[other] الصفوف
    } { $rows }
one_cell_of_column = العمود { $column } الصف { $rows }
columns = { COUNT($numbers) ->
        [2] العمودين
       *[other] الأعمدة
    } { $numbers }
one_of_columns = العمود { $numbers }
rows = { COUNT($numbers) ->
        [2] الصفين
       *[other] الصفوف
    } { $numbers }
one_of_rows = الصف { $numbers }
the_cells = { COUNT($cells) ->
        [1] الخانة
        [2] { $form ->
            [gen] الخانتين
           *[other] الخانتان
        }
       *[other] الخانات
    } في { $cells }
the_digits = { COUNT($digits) ->
        [1] الرقم
        [2] { $form ->
            [gen] الرقمين
           *[other] الرقمان
        }
       *[other] الأرقام
    } { $digits }

correction = تصحيح
from_the_solution = من الحل
where_to_look = أين تنظر
the_square = الخانة
look_at = انظر إلى { $units }.
look_at_cage = انظر إلى القفص عند { $cell }.
look_at_digit = انظر إلى مواضع { a_digit } في { $units }.
step_count = { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
    }
square_comes_later = تُحسم الخانة بعد { step_count }.
square_is = يقع { a_digit } في { $cell }.
steps_to_see_why = يتضح السبب في { step_count }. في كل صفحة تالية خطوة.
wrong_digit_in = { $form ->
        [picture] يوجد رسم خاطئ في { $unit }.
       *[other] يوجد رقم خاطئ في { $unit }.
    }
wrong_digit_there = { $form ->
        [picture] الرسم { $wrong } الذي وضعته هناك خاطئ.
       *[other] الرقم { $wrong } الذي كتبته هناك خاطئ.
    }
lost_candidate_in = في { $unit } خانة سقط رقمها الصحيح من ملاحظاتك.
lost_candidate = سقط الرقم { $digit } من ملاحظات تلك الخانة، لكنه رقمها الصحيح.
no_logic = لا تحسم أي تقنية يعرفها Ninefold خانةً هنا ضمن حدود بحثه.
square_from_solution = { no_logic } هذه الخانة مأخوذة من الحل. { square_is }
board_is_full = اللوحة ممتلئة.

remove = احذف { $removals }.
restore_candidate = أعد { a_digit } إلى ملاحظات الخانة في { $cell }.
so_place = إذن يقع { a_digit } في { $cell }.
so_remove = إذن احذف { $removals }.
removal = { $digits } من { $cells }

full_house = { $form ->
        [picture] بقيت في { $unit } خانة فارغة واحدة، والناقص رسم واحد فقط.
       *[other] بقيت في { $unit } خانة فارغة واحدة، والناقص رقم واحد فقط.
    }
only_place = لا بد من { a_digit } في { $unit }. وكل الخانات الفارغة هناك إلا واحدة مستبعدة بسبب
blocking_digits = وجود { $digit } في { $count ->
        [one] { $cells }
       *[other] { FORM(the_cells, "gen") }
    }
only_place_blocked = { only_place } { blocking_digits }.
only_place_removed = { only_place } ما سبق حذفه.
only_place_blocked_and_removed = { only_place } { blocking_digits }، وبسبب ما سبق حذفه.
only_digit = الخانة في { $cell } ترى { $seen }. { one_digit_left }
only_digit_after_removals = الخانة في { $cell } ترى { $seen }، وقد حُذف منها { $removed }. { one_digit_left }
one_digit_left = { $form ->
        [picture] بقي رسم واحد.
       *[other] بقي رقم واحد.
    }

locked = لا بد من { a_digit } في { $base }، ولا موضع له هناك إلا في { $cells }. وهذه المواضع كلها داخل { $cover }، فلا يقع { $digit } في أي خانة أخرى من { $cover }.
seen = لا بد من { a_digit } في { $unit }، ولا موضع له هناك إلا في { $cells }. فلا يقع { $digit } في خانة ترى هذه المواضع كلها.
hidden_window_lies = تقع { $unit } عند تقاطع الصفوف { $rows } مع الأعمدة { $columns }. وتضم هذه الخانات التسع كل رقم مرة واحدة.
placed_already = والرقم { $digit } موجود فيها أصلًا، في { $cell }.
leftovers = قارن { $lines } مع { $regions }: يضم الجانبان الأرقام نفسها. وكذلك الخانات المتبقية من كل جانب: في { $source } من جهة، وفي { $twin } من الجهة الأخرى. ولا تقبل الأولى إلا { $digits }، فلا تقبل الثانية غير ذلك.
naked_subset = داخل { $unit }، لا تقبل { the_cells } إلا { FORM(the_digits, "gen") }. { COUNT($digits) ->
        [2] فهما تستنفدان الرقمين، ولا يقع أي منهما في خانة تراهما معًا.
       *[other] فهي تستنفد هذه الأرقام، ولا يقع أي منها في خانة تراها جميعًا.
    }
hidden_subset = داخل { $unit }، لا يمكن وضع { FORM(the_digits, "gen") } إلا في { $cells }. { COUNT($digits) ->
        [2] فهما يملآن هاتين الخانتين، ولا يبقى فيهما مكان لغيرهما.
       *[other] فهي تملأ هذه الخانات، ولا يبقى فيها مكان لغيرها.
    }
fish = داخل { $bases }، لا يقع الرقم { $digit } إلا في { $covers }. وبذلك يأخذ كل من { $covers } هذا الرقم من { $bases }، لا من أي مكان آخر.
finned_fish = داخل { $bases }، لا يقع الرقم { $digit } إلا في { $covers }، أو في الزعنفة عند { $fins }. فإما أن يقع { $digit } في الزعنفة، وإما أن يأخذ كل من { $covers } الرقم { $digit } من { $bases }. وأي خانة أخرى في { $covers } ترى الزعنفة كلها تفقده في الحالتين.
cell_is_one_of = رقم الخانة في { $cell } هو { $digits }.
wing_pincer = إن كان رقمها { $digits }، وقع { $digit } في { $cell }.
wing_holders = وبذلك يقع { a_digit } في { $cells }، ولا يقع في خانة ترى { $count ->
        [2] الخانتين معًا
       *[other] الخانات الثلاث كلها
    }.
sue_de_coq = تتسع { the_cells } مجتمعةً لـ{ $count } أرقام بالضبط، فتُستعمل كلها. وبذلك تستأثر هذه الخانات بـ{ $line_digits } في { $line }، وبـ{ $block_digits } في { $block }.
aligned_pair = لنفترض أن الرقم { $digit } يقع في { $cell }. والخانة في { $partner } ترى تلك الخانة، فتأخذ { $digits }.
aligned_pair_empties = إن أخذت { $other }، لم تترك الخانتان أي رقم ممكن في { $cells }.
aligned_pair_starves = إن أخذت { $other }، لم يبقَ لملء { FORM(the_cells, "gen") } معًا إلا الرقم { $left }.
exocet = تضم القاعدة، في { $base }، اثنين من الأرقام { $digits }. وكل رقم من هذه يقع ثلاث مرات في { $cross_lines }، لكن مرتين على الأكثر في الجزء الواقع خارج { $band }: { $rooms }. أما داخل { $band }، فالرقم الذي يستقر في القاعدة لا يقع على تلك الخطوط إلا في { $targets }، لأن خاناتها الأخرى هناك ترى القاعدة أو لا تقبله. وبذلك تضم هاتان الخانتان رقمَي القاعدة نفسيهما.
exocet_room = الرقم { $digit } في { $units } فقط
exocet_no_room = الرقم { $digit } لا موضع له

bases_need = يحتاج كل من { $bases } إلى { a_digit }.
different_cells = { $count ->
        [2] خانتين مختلفتين
       *[other] { $count } خانات مختلفة
    }
bases_apart = { bases_need } ولا موضع مشترك له بين هذه الوحدات، فيقع في { different_cells }.
bases_overlap = { bases_need } فيقع في { different_cells }، إلا إذا اشتركت فيه وحدتان في { $cells }.
mixed_fish = وكل مواضعه فيها تقع ضمن { $covers }، ولا مجال هناك لأن يرد أكثر من { $count ->
        [2] مرتين
       *[other] { $count } مرات
    } في المجموع. فلا يبقى { $digit } للخانات الأخرى في تلك الوحدات.
finned_mixed_fish = إما أن يقع { a_digit } في زعنفة، عند { $fins }، وإما أن تقع { $count ->
        [2] خانتاه كلتاهما
       *[other] خاناته الـ{ $count } كلها
    } ضمن { $covers }، فلا يبقى للخانات الأخرى في تلك الوحدات. وأي خانة من هذه ترى { $fin_count ->
        [one] الزعنفة
        [two] الزعنفتين معًا
       *[other] كل الزعانف
    } تفقده في الحالتين.
templates_taken = قوالب الأرقام الأخرى تشغل أصلًا { FORM(the_cells, "gen") }.
templates = توجد { $count ->
        [one] طريقة واحدة
        [two] طريقتان
        [few] { $count } طرق
       *[other] { $count } طريقة
    } فقط لوضع ما بقي من الرقم { $digit }، مرة في كل صف وعمود وصندوق.
join_run = { $before }‑{ $next }
template_list = في { COUNT($rows) ->
        [1] الصف
        [2] الصفين
       *[other] الصفوف
    } { $rows } على الترتيب، تكون الأعمدة: { $ways }.
templates_agree = كل طريقة تستعمل الخانة في { $cell }.
templates_leave_out = الخانة التي لا تستعملها أي طريقة لا يقع فيها { $digit }.

colouring = حيثما كان للرقم { $digit } موضعان فقط في وحدة، علّمهما بشكلين متضادين.
circles_or_squares = إما أن يقع { $digit } في { COUNT($one) ->
        [1] الدائرة
        [2] الدائرتين معًا
       *[other] كل الدوائر
    }، عند { $one }، وإما في { COUNT($other) ->
        [1] المربع
        [2] المربعين معًا
       *[other] كل المربعات
    }، عند { $other }.
diamonds_or_hexagons = إما أن يقع { $digit } في { COUNT($one) ->
        [1] المعيّن
        [2] المعيّنين معًا
       *[other] كل المعيّنات
    }، عند { $one }، وإما في { COUNT($other) ->
        [1] السداسي
        [2] السداسيين معًا
       *[other] كل السداسيات
    }، عند { $other }.
colouring_trap = الخانة التي ترى دائرة ومربعًا معًا تفقد الرقم في الحالتين.
colouring_sees_itself = تشترك دائرتان في وحدة، فلا يمكن أن تصحّ الدوائر.
colouring_bridge = إحدى الدوائر ترى معيّنًا، فلا بد أن تصحّ المربعات أو السداسيات. والخانة التي ترى مربعًا وسداسيًا معًا تفقد الرقم في الحالتين.
colouring_sees_both = الدوائر ترى معيّنًا وسداسيًا معًا، فلا يمكن أن تصحّ الدوائر.
medusa = حيثما كان لخانة مرشحان فقط، أو لرقم موضعان فقط في وحدة، علّمهما بشكلين متضادين. الدوائر: { $circles }. المربعات: { $squares }. أحد الشكلين صحيح في كل مواضعه، والآخر خاطئ.
medusa_trap = يتعارض المرشح مع الشكل إذا كان الشكل في خانته، أو على رقمه في إحدى وحداته. فإن تعارض مع دائرة ومربع معًا سقط في الحالتين.
medusa_trapped = المرشح { $victim } يتعارض مع { $circle }، وهو دائرة، ومع { $square }، وهو مربع.
medusa_twice_in_cell = في الخانة عند { $cell } دائرتان، فلا يمكن أن تصحّ الدوائر.
medusa_twice_in_unit = دائرتا الرقم { $digit } في { $cells } تشتركان في وحدة، فلا يمكن أن تصحّ الدوائر.
medusa_empties = لو صحّت الدوائر لما بقي رقم للخانة في { $cell }، فلا يمكن أن تصحّ.

rectangle = لو اقتصرت { the_cells } على { $digits }، لأمكن تبادل الرقمين ولصار للغز حلّان.
unique_loop = تشكّل { the_cells } حلقة: في كل صف وعمود وصندوق اثنتان منها أو لا شيء. ولو اقتصرت الخانات الـ{ $count } كلها على { $digits }، لأمكن تبادل الرقمين ولصار للغز حلّان.
rectangle_corner = لا يكسر هذا النمط إلا الخانة في { $cells }.
rectangle_extra = المخرج الوحيد أن يقع { a_digit } في { $cells }، فلا يقع { $digit } في خانة ترى كل موضع مذكور.
rectangle_subset = إذن يقع { $extras } في { $roof }. وهذا، مع { FORM(the_cells, "gen") }، يستنفد { FORM(the_digits, "gen") } في { $unit }.
rectangle_confined = داخل { $units }، لا موضع للرقم { $confined } خارج تلك الخانات، فلو وقع { a_digit } في { $cells } لفرض ذلك النمط بعينه.
grave = لكل خانة فارغة مرشحان، عدا الخانة في { $cell }. ولولا مرشحها { $digit } لورد كل مرشح مرتين بالضبط في كل وحدة، وشبكة كهذه لا يمكن أن يكون لها حل وحيد.

holds = الرقم { $digit } يقع في { $cells }
fails = الرقم { $digit } مستبعد من { $count ->
        [one] { $cells }
       *[other] { FORM(the_cells, "gen") }
    }
follows_in_cell = تأخذ هذه الخانة الرقم { $digit }
follows_in_unit = يقع { $digit } داخل { $unit } في { $cells }
follows_in_set = { COUNT($digits) ->
        [2] يتوزع
       *[other] تتوزع
    } { the_digits } على { $members }، ويقع { $digit } في { $cells }
chain_start = لنفترض أن { $fails }، ف{ $follows }.
chain_link = عندئذ { $fails }، ف{ $follows }.
loop_closes = وهذا يعيدنا إلى البداية، فتنغلق حلقة يصحّ في كل رابط منها طرف واحد بالضبط. وكل ما يتعارض مع طرفي رابط معًا خاطئ
chain_loop = { loop_closes }.
chain_loop_with_sets = { loop_closes }، وكل مجموعة خانات تستأثر بأرقامها الأخرى.
chain_either_way = في الحالتين، { $holds }.
chain_ends = إما أن { $first }، وإما أن { $last }؛ وكل ما يتعارض مع الاثنين معًا خاطئ.
blossom_petal = إن كان رقمها { $digit }، فإن { $fails }، ف{ $follows }.
blossom_ends = كل ما يتعارض مع هذه النهايات جميعًا خاطئ.
forcing_start = لنفترض أن الرقم { $digit } يقع في { $cell }.
forcing_among_cages = { $start } ويستبعد كل رقم أيضًا ما لم يعد يناسب مجموع قفصه.
forcing_only_digit = عندئذ لا تقبل الخانة في { $cell } إلا { $digit }.
forcing_only_place = عندئذ لا يقع { $digit } داخل { $unit } إلا في { $cell }.
forcing_no_digit = لكن لم يبقَ الآن أي رقم للخانة في { $cell }.
forcing_no_place = لكن لم يبقَ الآن في { $unit } موضع للرقم { $digit }.

sum_worked = { "\u2066" }{ $terms } = { $total }{ "\u2069" }
cage_comes_to = مجموع القفص عند { $cell } هو { $sum } في { FORM(cell_count, "gen") }.
cage_has_left = مجموع القفص عند { $cell } هو { $sum }، وفيه حتى الآن { $placed }. فيبقى { $left } { $count ->
        [one] لخانته الأخيرة
        [two] لخانتين
       *[other] لـ{ $count } خانات
    }.
combinations_are = ولا يتحقق ذلك إلا بجمع { $choices }.
combinations_without = لا تقبل أي من هذه الخانات الرقم { $digits }، فلا يتحقق ذلك إلا بجمع { $choices }.
no_combination_has = لا توجد توليفة ما زالت ممكنة تضم { $digits }.
ways_are = بحسب الملاحظات، لا تقبل { the_cells }، بهذا الترتيب، إلا { $ways }.
misfit_leaves = لو وقع { a_digit } في { $cell }، { $count ->
        [one] لوجب أن تحمل الخانة الأخرى { $left }، وهذا غير ممكن.
        [two] لوجب أن يكون مجموع الخانتين الأخريين { $left }، وملاحظاتهما لا تسمح بذلك.
       *[other] لوجب أن يكون مجموع الخانات الأخرى { $left }، وملاحظاتها لا تسمح بذلك.
    }
misfit_is_too_large = لا تقبل الخانة في { $cell } الرقم { $digit }، لأنه لا يترك شيئًا للخانات الأخرى.
misfits_likewise = وتُستبعد بقية الملاحظات المحذوفة بالطريقة نفسها.
cage_needs_digit = إذن لا بد أن يضم القفص { a_digit }، ولا موضع له فيه إلا في { $cells }. والخانة التي ترى كل هذه المواضع لا تقبل { $digit }.
unit_comes_to = مجموع { $unit } هو { $total }.
units_come_to = مجموع { $units } معًا هو { "\u2066" }{ $count } × { $each } = { $total }{ "\u2069" }.
shaded_cages_come_to = مجموع { $count ->
        [one] القفص المظلل
        [two] القفصين المظللين
       *[other] الأقفاص المظللة
    } هو { $sums }.
other_digits_add = أضف الأرقام الواقعة هناك ضمن أقفاص أخرى: { $digits }.
outside_digits_go = اطرح ما يقع في الخارج من أرقام الأقفاص المظللة: { $digits }.
that_makes = فيكون الناتج { $known }.
innies_make_up = الناقص هنا هو { the_cells } فقط، { $count ->
        [one] فرقمها
        [two] فمجموعهما
       *[other] فمجموعها
    } هو { "\u2066" }{ $total } − { $known } = { $left }{ "\u2069" }.
outies_stick_out = الزائد هنا هو { the_cells } فقط، { $count ->
        [one] فرقمها
        [two] فمجموعهما
       *[other] فمجموعها
    } هو { "\u2066" }{ $known } − { $total } = { $left }{ "\u2069" }.
