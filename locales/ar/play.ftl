### The form "gen" gives a dual its genitive or accusative ending. Places are always genitive, so they follow a preposition.

language_name = العربية
language_tag = ar
language_direction = rtl
product_name = Ninefold

join_and = { $before } و{ $next }
join_or = { $before } أو { $next }
join_comma = { $form ->
        [and] { $before } و{ $next }
        [or] { $before } أو { $next }
       *[other] { $before }، { $next }
    }
join_semicolon = { $before }؛ { $next }
join_facts = { $before } · { $next }
join_sentences = { $before } { $next }
decimal = { $whole }.{ $tenth }
join_digits = { $before } { $next }
join_plus = { $before } + { $next }
among_pictures = { FORM($words, "picture") }

cell = الصف { $row } العمود { $column }
short_cell = { "\u2066" }r{ $row }c{ $column }{ "\u2069" }
row = الصف { $number }
column = العمود { $number }
block = الصندوق { $number ->
        [1] العلوي الأيسر
        [2] العلوي الأوسط
        [3] العلوي الأيمن
        [4] الأوسط الأيسر
       *[5] المركزي
        [6] الأوسط الأيمن
        [7] السفلي الأيسر
        [8] السفلي الأوسط
        [9] السفلي الأيمن
    }
region = المنطقة { $number }
diagonal = القطر { $number ->
       *[1] الرئيسي
        [2] الثانوي
    }
window = النافذة { $number ->
       *[1] العلوية اليسرى
        [2] العلوية اليمنى
        [3] السفلية اليسرى
        [4] السفلية اليمنى
    }
hidden_window = النافذة المخفية { $number }

grade_easy = سهل
grade_medium = متوسط
grade_hard = صعب
grade_expert = خبير
grade_extreme = خارق
grade_at_level = { $grade } { $level }
clue_count = { $clues ->
        [one] معطى واحد
        [two] معطيان
        [few] { $clues } معطيات
       *[other] { $clues } معطى
    }
grade_with_clues = { $grade }، { clue_count }
kind_classic = كلاسيكي
kind_four = 4×4
kind_six = 6×6
kind_diagonal = قطري
kind_windoku = ويندوكو
kind_jigsaw = غير منتظم
kind_killer = القاتل
kind_and_grade = { $kind } { $grade }
puzzle_summary = { $grade } · { clue_count }
daily_title = لغز يومي { $grade }
number_of_size = { $number } من { $size }
colour = { $number ->
        [1] برتقالي
        [2] أزرق
        [3] أخضر
        [4] أصفر
        [5] بنفسجي
        [6] رمادي
       *[0] بلا لون
    }

cell_name = الصف { $row }، العمود { $column }: { $facts }
cell_empty = فارغة
cell_given = معطى
cell_wrong = خطأ
cell_tried = قيد التجربة
cell_marked = معلَّمة
cell_doubtful = مشكوك فيها
cell_added = مضاف
cell_redundant = زائد
cell_unsettled = ملتبسة
cell_patterned = ملوّنة
cell_should_be = الصواب { $digit }
cell_notes = الملاحظات { $digits }
cell_centre = في الوسط { $digits }
cell_tint = { $digit } ({ $colour })
cell_colour = لون الخانة { $colour }
cell_ruled_out = مستبعد: { $digits }

board = لوحة سودوكو
board_help = اضغط علامة الاستفهام لعرض المفاتيح.
menu = القائمة
new_game = لعبة جديدة
daily = اليومي
daily_is_due = لم يُحلّ اليوم بعد
time = الوقت
mistakes_of_limit = أخطاء { $count } من { $limit }
relaxed = مريح
my_own_puzzle = لغزي
trying_a_line = تجربة مسار
check = تحقّق
rewind = إرجاع
rewind_help = العودة إلى آخر وضعية صحيحة
pause = إيقاف مؤقت
resume = استئناف
cover_paused = متوقفة مؤقتًا
cover_elsewhere = هذه اللعبة مفتوحة في علامة تبويب أخرى
opening_a_link = جارٍ فتح اللغز…
making_a_puzzle = جارٍ إنشاء لغز…
printed_solution = { $summary } · الحل

keypad = لوحة الأرقام
undo = تراجع
redo = إعادة
notes = ملاحظات
nudge = إشارة
hint = تلميح
erase = مسح
new_to_sudoku = جديد على سودوكو؟
reopen_hint = عرض التلميح مجددًا
fill_notes = ملء الملاحظات
hints_left = بقي { $count }
free = مجاني
hint_is_paid = { free }، بقي { $count }
digits_left = بقي { $count }
digits_left_as_note = ملاحظة، بقي { $count }
mode_digit = رقم
mode_corner = زاوية
mode_centre = وسط
mode_paint = تلوين
mode_tint = صبغ
mode_strong = رابط قوي
mode_weak = رابط ضعيف

cell_count = { $count ->
        [one] خانة واحدة
        [two] { $form ->
        [gen] خانتين
       *[other] خانتان
    }
        [few] { $count } خانات
       *[other] { $count } خانة
    }
mistake_count = { $mistakes ->
        [zero] { $mistakes } أخطاء
        [one] خطأ واحد
        [two] خطآن
        [few] { $mistakes } أخطاء
       *[other] { $mistakes } خطأ
    }
hint_count = { $hints ->
        [zero] { $hints } تلميحات
        [one] تلميح واحد
        [two] تلميحان
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }
minute_count = { $minutes ->
        [one] دقيقة
        [two] { $form ->
        [gen] دقيقتين
       *[other] دقيقتان
    }
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
game_opened = لغز { $grade }، والمطلوب ملء { FORM(cell_count, "gen") }.
game_level = المستوى { $level }.
status_limits = الأخطاء: { $mistakes } من { $limit }. التلميحات المتبقية: { $hints }.
status_relaxed = لعب مريح.
status_time = مدة اللعب: { minute_count }.
unit_reading = { $unit }: { $cells }. الناقص: { $missing }.
unit_reading_complete = { $unit }: { $cells }. لا شيء ناقص.
unit_reading_wrong = { $digit } خطأ
entered = { $digit } في { $cell }.
mistake = { a_digit } خطأ هنا.
a_digit = { $form ->
        [picture] الرسم { $digit }
       *[other] الرقم { $digit }
    }
row_has_it = { a_digit } موجود في هذا الصف.
column_has_it = { a_digit } موجود في هذا العمود.
block_has_it = { a_digit } موجود في هذا الصندوق.
region_has_it = { a_digit } موجود في هذه المنطقة.
diagonal_has_it = { a_digit } موجود في هذا القطر.
window_has_it = { a_digit } موجود في هذه النافذة.
cage_has_it = { a_digit } موجود في هذا القفص.
cage_would_come_to = سيصبح مجموع هذا القفص { $total } بدلًا من { $sum }.
cage_out_of_reach = عندئذ يتعذر أن يكون مجموع هذا القفص { $sum }.
cell_cage = قفص مجموعه { $sum } في { FORM(cell_count, "gen") } يبدأ من { $cell }
cell_cage_without_sum = قفص من { FORM(cell_count, "gen") } يبدأ من { $cell }
mistake_counted = الخطأ { $count } من { $limit }.
note_added = أُضيفت الملاحظة { $digit }.
note_removed = حُذفت الملاحظة { $digit }.
painted = { $colour }.
unpainted = أُزيل اللون: { $colour }.
tinted = { $digit }: { $colour }.
notes_filled = مُلئت كل الملاحظات.
erased = تم المسح.
undone = تم التراجع. { $cell_name }.
redone = تمت الإعادة. { $cell_name }.
nudged = إشارة.
checked_clean = { $form ->
        [picture] لا رسوم خاطئة.
       *[other] لا أرقام خاطئة.
    }
wrong_digit_count = { $form ->
        [picture] { $count ->
            [one] رسم خاطئ واحد
            [two] رسمان خاطئان
            [few] { $count } رسوم خاطئة
            [many] { $count } رسمًا خاطئًا
           *[other] { $count } رسم خاطئ
        }
       *[other] { $count ->
            [one] رقم خاطئ واحد
            [two] رقمان خاطئان
            [few] { $count } أرقام خاطئة
            [many] { $count } رقمًا خاطئًا
           *[other] { $count } رقم خاطئ
        }
    }
checked_many = { wrong_digit_count }.
checked_few = { wrong_digit_count } في { $cells }.
rewound = رجعت { $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[other] { $moves } حركة
    } إلى آخر وضعية صحيحة.
now_strict = ثلاثة أخطاء تُنهي هذه اللعبة.
now_relaxed = لعب مريح: بلا حدود، وبلا تسجيل لأفضل وقت.
paused = توقفت اللعبة مؤقتًا.
resumed = استؤنفت اللعبة.
restarted = بدأت اللعبة من جديد.
solution_shown = الحل ظاهر.
solution_hidden = الحل مخفي.
won = تم حل اللغز.
lost = انتهت اللعبة.
full_but_wrong = اللوحة ممتلئة، لكنها غير صحيحة.
units_complete = تم إكمال { $units }.
cells_selected = تم تحديد { FORM(cell_count, "gen") }.
no_empty_cell = لا توجد خانة فارغة.
dialog_opened = نافذة { $title }.
dialog_closed = أُغلقت النافذة.
cursor_is_at = أنت في { $cell }.
guide_closed = أُغلق الشرح.
notes_on = الملاحظات مفعّلة.
notes_off = الملاحظات متوقفة.
mode_chosen = الوضع: { $mode }.
digit_chosen = اخترت { $digit }.
erase_chosen = اخترت «مسح».
nothing_chosen = لا شيء مختار.
shift_writes_a_note = مفتاح Shift يكتب ملاحظة. لكتابة رقم، اضغط مفتاحه وحده.

select_a_cell = حدّد خانة أولًا.
no_such_colour = الألوان على المفاتيح من 1 إلى 6.
refused_given = هذه الخانة من المعطيات، ولا تتغير.
refused_settled = { $form ->
        [picture] هذا الرسم صحيح أصلًا. زر «مسح» يزيله.
       *[other] هذا الرقم صحيح أصلًا. زر «مسح» يزيله.
    }
refused_filled = تُكتب الملاحظات في الخانات الفارغة.
refused_not_noted = اكتب الملاحظة أولًا، ثم لوّنها.
refused_ruled_out = هذه الخانة ترى { a_digit } أصلًا.
refused_no_such_digit = ليس في هذه اللوحة إلا الأرقام من 1 إلى { $side }.
refused_nothing_wrong = { $form ->
        [picture] كل الرسوم على اللوحة صحيحة.
       *[other] كل الأرقام على اللوحة صحيحة.
    }
refused_not_relaxed = هذا خاص باللعب المريح، وتجده في «الإعدادات».
refused_in_trial = عُد أولًا إلى العلامة، أو اعتمد مسارك.
refused_at_mark = هذه هي الوضعية التي علّمتها.
refused_undo = لا شيء للتراجع عنه.
refused_redo = لا شيء لإعادته.
refused_no_hints = نفدت التلميحات.

dismiss = تجاهل
try_again = إعادة المحاولة
back_up = نسخ احتياطي
update = تحديث
bring_back = استرجاع
not_saved = غير محفوظة
discarded = حُذفت { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }.
brought_back = تجدها مجددًا في «ألغازي».
discarded_collections = مجموعات الألغاز المحذوفة: { $count }.
app_starts_empty = هل لعبت في المتصفح من قبل؟ احفظ نسخة احتياطية هناك واستعدها هنا لتنقل ألعابك.
storage_blocked = هذا المتصفح يمنع التخزين، فلا يُحفظ شيء.
storage_full = مساحة التخزين ممتلئة، فلا تُحفظ الحركات الجديدة.
save_repaired = أُصلح حفظ تالف، ولم يضِع شيء.
save_lost_moves = كانت لعبة محفوظة تالفة. عدد الحركات الأخيرة التي ضاعت منها: { $count }.
save_lost_game = كانت لعبة محفوظة تالفة وتعذّر إصلاحها.
save_lost_results = كانت نتائجك تالفة، لذا قد ينقص بعضها من الإحصاءات.
save_lost_collection = كانت مجموعة ألغاز تالفة وتعذّر إصلاحها.
save_lost_course = كان تقدّمك في الدورة تالفًا وسيبدأ من جديد.
save_lost_settings = كانت إعداداتك تالفة وأُعيد ضبطها.
save_lost_draft = كان نموذج بدأت تعبئته تالفًا فأُفرغ.
saves_recovered = فقد هذا المتصفح بيانات محفوظة، وقد استُعيدت من نسخة ثانية.
save_is_newer = توجد بيانات حفظها إصدار أحدث من Ninefold، وقد تُركت كما هي. أعد التحميل وأنت متصل للتحديث.
update_ready = إصدار جديد من Ninefold جاهز.
update_waits = يتعذّر حفظ لعبتك الآن، لذا سينتظر التحديث حتى تفتح Ninefold في المرة القادمة.
engine_stopped = توقف محرك الألغاز وتعذّرت إعادة تشغيله. تحقّق من اتصالك وأعد المحاولة.
page_outdated = حُدّث Ninefold بعد فتح هذه الصفحة. أعد التحميل للمتابعة؛ لعبتك محفوظة.
link_refused = تعذّر فتح هذا الرابط. { $reason }
no_such_address = لا شيء في Ninefold على هذا العنوان.
collection_finished = لم يبقَ في هذه المجموعة لغز آخر لحله.
chunk_loading = جارٍ التحميل…
first_file_only = لم يُقرأ إلا الملف الأول من هذه الملفات.
chunk_failed = تعذّر تحميل هذا الجزء من Ninefold. تحقّق من اتصالك وأعد المحاولة.

close = إغلاق
about = حول اللعبة
backup = النسخ الاحتياطي
other_device = المتابعة على جهاز آخر
challenge_a_friend = تحدي صديق
reply = رد
custom_puzzle = لغز مخصص
daily_puzzles = الألغاز اليومية
enter_a_puzzle = إدخال لغز
keys = المفاتيح
learn = تعلّم
my_puzzles = ألغازي
print = طباعة
review = المراجعة
steps_here = الخطوات المتاحة هنا
settings = الإعدادات
share = مشاركة
statistics = الإحصاءات
restart_title = هل تبدأ من جديد؟
ask_solution_title = هل تريد عرض الحل؟

both_versions_kept = لُعبت هذه اللعبة بشكل مختلف في علامة تبويب أخرى. حُفظت النسختان.

select_one_cell = حدّد خانة واحدة أولًا.
link_help = لكل طرف من طرفي الرابط، حدّد خانة واضغط رقمًا.
link_started = البداية: { $end }. والآن الطرف الآخر.
link_drawn_strong = رابط قوي: من { $from } إلى { $to }.
link_drawn_weak = رابط ضعيف: من { $from } إلى { $to }.
link_removed = حُذف الرابط: من { $from } إلى { $to }.
no_links = لا روابط مرسومة.
no_links_here = لا رابط ينتهي في الخانات المحددة.
links_erased = مُسح { $count ->
        [one] رابط واحد
        [two] رابطان
        [few] { $count } روابط
        [many] { $count } رابطًا
       *[other] { $count } رابط
    }.
digit_in_cells = { $digit } في { $cells }
