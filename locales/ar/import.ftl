paste_here = الصق لغزًا أو رابطًا أو مجموعة ألغاز
import_help = سطر واحد أو تسعة صفوف، أو { "\u2066" }.sdk{ "\u2069" } أو { "\u2066" }.sdm{ "\u2069" } أو { "\u2066" }.ss{ "\u2069" } أو { "\u2066" }.opensudoku{ "\u2069" } أو CSV وغيرها. يمكنك إفلات ملف هنا.
choose_a_file = اختيار ملف
type_it_in = إدخال يدوي
file_name = «{ "\u2068" }{ $file }{ "\u2069" }»
bring_back_text = استعادة النص السابق
reading = جارٍ القراءة…
add_clues = أضف لي معطيات
clues_added = المعطيات المضافة، داخل دوائر: { $count }.
for_setters = لمؤلفي الألغاز
for_setters_help =
    ما دام هذا مفتوحًا تُحصى الحلول أثناء الكتابة وتُعلَّم المعطيات الزائدة. وأثناء اللعب تعطي «مشاركة» رابطًا يحمل العنوان.
solution_count = عدد الحلول: { $count }.
solutions_past_bound = عدد الحلول: أكثر من { $most }.
solutions_differ = وهي تختلف في الخانات المنقّطة.
no_redundant_clue = لا معطى زائد.
redundant_clues = المعطيات الزائدة، تحتها خط: { $count }. يمكن حذف أي واحد منها.
picker_board = اللوحة
blank = فارغة
clear = إفراغ
one_solution = حل واحد.
puzzles_found = وُجد { puzzle_count }.
puzzles_found_and_unreadable = وُجد { puzzle_count }، وتعذّرت قراءة { $unreadable ->
        [one] لغز آخر
        [two] لغزين آخرين
        [few] { $unreadable } ألغاز أخرى
        [many] { $unreadable } لغزًا آخر
       *[other] { $unreadable } لغز آخر
    }.
full_grids_left_out = الشبكات المكتملة المستبعدة: { $count }.
graded_of_total = صُنّف { $done } من { $total }
left_out = المستبعَد لتعذّر لعبه: { puzzle_count }.

verdict_unreadable = تتعذّر قراءته
verdict_clash = معطيات متعارضة
verdict_complete = مكتمل أصلًا
verdict_no_solution = بلا حل
verdict_several = عدة حلول
verdict_undecided = لم يُحسم
givens_clash = المعطيات متعارضة: يتكرر الرقم { $digit } داخل { $unit }، في { $cells }.
more_clashes = { $count ->
        [one] وتتعارض خانة أخرى أيضًا.
        [two] وتتعارض خانتان أخريان أيضًا.
        [few] وتتعارض { $count } خانات أخرى أيضًا.
       *[other] وتتعارض { $count } خانة أخرى أيضًا.
    }
already_complete = هذه الشبكة مكتملة أصلًا، فليس فيها ما يُحل.
no_solution = لا تعارض بين أي معطيين، لكن الشبكة بلا حل. ربما نُقل أحد المعطيات خطأ.
undecided = توقف البحث عن حل دون نتيجة. ربما نُقلت المناطق خطأ.
several_solutions = له أكثر من حل: الخانة في { $cell } تحتمل { $one } أو { $other }.
file_not_read = تعذّر على المتصفح قراءته.

as_sentence = { $clause }.
at_line = السطر { $line }: { $clause }.
text_too_large = حجمه يتجاوز الحد الأقصى، وهو 16 ميغابايت
text_too_many = عدد ألغازه يتجاوز الحد الأقصى، وهو 100 ألف لغز
text_line_too_long = فيه سطر يتجاوز الحد الأقصى، وهو 16 ميغابايت
text_empty = المحتوى فارغ
text_binary = هذه صورة أو ملف PDF أو أرشيف أو مصنّف، ولا يُقرأ إلا النص؛ يمكن حفظ جدول البيانات بصيغة CSV
text_no_puzzle = لم يُعثر على لغز: يلزم لذلك 81 خانة، في سطر واحد أو تسعة صفوف
flaw_length = في اللغز 81 خانة، لكن عدد الخانات هنا { $cells }
flaw_row = عدد خانات الصف { $row } هو { $cells } بدلًا من 9، فيصير المجموع { $total } بدلًا من 81
flaw_rows = عدد صفوف هذه الشبكة { $rows } بدلًا من 9، فيصير عدد الخانات { $total } بدلًا من 81
flaw_stranger_in_row = في الصف { $number } «{ "\u2066" }{ $text }{ "\u2069" }»، وهذا ليس رقمًا من 1 إلى 9 ولا فراغًا
flaw_stranger_in_cell = في الخانة { $number } «{ "\u2066" }{ $text }{ "\u2069" }»، وهذا ليس رقمًا من 1 إلى 9 ولا فراغًا
flaw_empty_rows = عدد الصفوف { $count }، ولا يتضح أي الصفوف الفارغة يتبع اللغز؛ احذف ما لا يتبعه
flaw_empty_columns = عدد الأعمدة { $count }، ولا يتضح أي الأعمدة الفارغة يتبع اللغز؛ احذف ما لا يتبعه
flaw_spaces = يبدو أن الفراغات كُتبت مسافات، وهي لا تبيّن عمود كل رقم؛ اكتب نقطة مكان كل فراغ
flaw_no_puzzle = هذا السطر بلا لغز، بخلاف بقية أسطر الجدول
flaw_number = قرّب برنامج الجداول هذا اللغز كأنه عدد؛ اجعل تنسيق عموده نصًا، ثم أدخله من جديد
flaw_encoding = هذا السطر ليس بترميز UTF-8 ولا UTF-16 مع علامة ترتيب البايتات؛ احفظ الملف بترميز UTF-8
flaw_wide = الحد الأقصى لسطر الشبكة 1000 بايت، وهذا السطر أطول
flaw_struck = «{ "\u2066" }{ $text }{ "\u2069" }» ليس مرشحًا مشطوبًا، فذلك يتكوّن من رقم وصف وعمود
flaw_version = هذه اللعبة بالإصدار { $version } من صيغة Open Sudoku، ولا تُقرأ إلا الإصدارات من 1 إلى 5
flaw_xml = نص XML تالف من هنا فصاعدًا
flaw_cut_short = ينقطع النص في وسط قائمته، فنهايته مفقودة
flaw_state = الحركات في قسم State لا توافق اللغز الذي قبلها
flaw_position = هذا الرابط مبتور أو معدَّل؛ اطلب الرابط مجددًا
flaw_board_cells = في لغز { $side }×{ $side } يكون عدد الخانات { $wanted }، لكنه هنا { $found }
flaw_board_stranger = في الخانة { $number } «{ "\u2066" }{ $text }{ "\u2069" }»، وهذا ليس رقمًا من 1 إلى { $side } ولا فراغًا
flaw_surplus = في هذا اللغز حقول أكثر مما يقبله نوعه
flaw_side = هذا لغز { $side }×{ $side }، ولا يدعم Ninefold إلا 4×4 و6×6 و9×9
flaw_solo = معرّف اللعبة هذا من Solo تالف: عدد خاناته أو جدرانه غير صحيح
flaw_app_damaged = هذا الرابط من تطبيق آخر، وهو مبتور أو معدَّل
flaw_app_too_large = يتجاوز هذا الرابط 1 ميغابايت بعد فك ضغطه، أو هو رمز من f-puzzles يزيد على 16000 حرف
flaw_rules = في هذا اللغز قواعد لا يدعمها Ninefold: { "\u2068" }{ $rules }{ "\u2069" }
flaw_drawn_rules = قواعد هذا اللغز مرسومة أو موصوفة فقط، فلا يستطيع Ninefold معرفتها
flaw_no_boxes = في هذا اللغز خانات لا تنتمي إلى أي صندوق أو منطقة، وهذا ما لا يدعمه Ninefold
flaw_pencil_mark_puzzle = هذا لغز علامات قلم، معطياته هي مرشحاته، وهذا ما لا يدعمه Ninefold
flaw_short_link =
    لا يعرف اللغزَ وراء هذا الرابط المختصر إلا موقعُه. افتحه هناك، ثم صدّر اللغز أو شاركه في صورة رابط طويل أو بيانات
    f-puzzles أو أرقام
flaw_kind = «{ $text }» ليس من أنواع سودوكو التي يدعمها Ninefold
flaw_kinds = لا يجمع لغز واحد بين النوعين «{ $one }» و«{ $other }»
flaw_region_cells = يحدد اللغز غير المنتظم منطقة كل خانة من خاناته الـ{ $wanted }، لكن عدد المحدد هنا { $found }
flaw_region_label = «{ "\u2066" }{ $text }{ "\u2069" }» ليس رقم منطقة من 1 إلى { $side }
flaw_region_size = عدد خانات المنطقة { $region } هو { $found } بدلًا من { $wanted }
flaw_region_in_pieces = خانات المنطقة { $region } ليست كلها متصلة
flaw_cage_cells = في سودوكو القاتل رمز قفص أو نقطة لكل خانة من خاناته الـ{ $wanted }، لكن العدد هنا { $found }
flaw_cage_label = «{ "\u2066" }{ $text }{ "\u2069" }» ليس رمز قفص، فالرمز حرف لاتيني أو رقم
flaw_cage_sums = يحتاج كل قفص إلى مجموع، لكن عدد المجاميع { $found } وعدد الأقفاص { $wanted }
flaw_no_sum = «{ "\u2066" }{ $text }{ "\u2069" }» لا يصلح مجموعًا لقفص
flaw_many_cages = لا يزيد عدد الأقفاص في سودوكو القاتل على 62
flaw_cage_in_pieces = خانات القفص عند { $cell } ليست كلها متصلة
flaw_cage_size = في القفص عند { $cell } خانات أكثر من الأرقام المتاحة: { cell_count }
flaw_cage_sum = لا يمكن أن يكون مجموع القفص عند { $cell } هو { $sum } في { FORM(cell_count, "gen") }
givens_break_cage = المعطيات لا تناسب القفص عند { $cell }.
picture_unknown = هذه ليست صورة JPEG أو PNG أو WebP
picture_damaged = الصورة تالفة أو مبتورة
picture_too_many_pixels = دقة الصورة تتجاوز الحد الأقصى، وهو { $megapixels } ميغابكسل
picture_too_many_bytes = حجم الصورة يتجاوز الحد الأقصى، وهو { $megabytes } ميغابايت
remark_lone_digits = هذه علامات قلم، لذا عُدّ كل رقم منفرد من المعطيات
remark_under_way = فيه حركات لُعبت من قبل، وهي ليست من المعطيات
