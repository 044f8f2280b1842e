today = اليوم
streak = سلسلة الأيام: { $days }
longest_streak = أطول سلسلة أيام: { $days }
daily_solved = محلول
daily_lost = خسارة
daily_continue = متابعة
daily_levels_rise = تزداد صعوبتها من الاثنين إلى الأحد.
previous_month = الشهر السابق
next_month = الشهر التالي
calendar_day = { $date }، حُلّ { $count } من { $total }
calendar_day_with_grades = { calendar_day }: { $grades }
month_in_part = الأيام المحلولة: { $count } من { $total }
month_in_full = كل الأيام محلولة
first_weekday = 6
weekday = { $number ->
       *[1] ن
        [2] ث
        [3] ر
        [4] خ
        [5] ج
        [6] س
        [7] ح
    }

solved = تم الحل
game_over = انتهت اللعبة
hints = التلميحات
usual_time = وقتك المعتاد
typical_time = الوقت المتوقع
mistakes_and_hints = { mistake_count } · { hint_count }
time_to_beat = وقت صديقك الذي تتحداه: { $time }
friend_beaten = تفوّقت على وقت صديقك ({ $time }) بفارق { $gap }.
friend_tied = تعادلت مع صديقك بوقت { $time }.
friend_ahead = ما زال وقت صديقك ({ $time }) أفضل بفارق { $gap }.
friend_took = استغرق صديقك { $time }.
friend_had = حصيلته: { $facts }.
friend_had_help = كان لعبه مريحًا أو إعادةً أو بمساعدة، فلا تصح المقارنة بين الوقتين.
challenged = حلّ صديقك هذا اللغز في { $time }.
rival_had_filled = في المدة نفسها كان صديقك قد ملأ من الخانات { $filled } من أصل { $total }
rematch = جولة أخرى
challenge_help = يتلقى صديقك هذا اللغز، ويحاول التفوق على وقتك.
reply_help = يتلقى صديقك نتيجتك ليقارنها بنتيجته.
your_name = اسمك، إن شئت
challenge_text = ما سيُرسل
copy_result = نسخ النتيجة
share_result = مشاركة النتيجة
continue_relaxed = متابعة باللعب المريح
next_puzzle = اللغز التالي
third_mistake = كان هذا الخطأ الثالث.
first_record = رقم قياسي جديد: أول وقت تسجّله في «{ $grade }».
new_record = رقم قياسي جديد في «{ $grade }»، وكان السابق { $best }.
record_stays = يبقى أفضل وقت لك في «{ $grade }» هو { $best }.
no_record_imported = لا يُسجَّل أفضل وقت: اللغز من مصدر آخر.
no_record_collected = لا يُسجَّل أفضل وقت: اللغز من مجموعة.
no_record_relaxed = لا يُسجَّل أفضل وقت: كان اللعب مريحًا.
no_record_solution_seen = لا يُسجَّل أفضل وقت: عُرض الحل.
no_record_restarted = لا يُسجَّل أفضل وقت: لم تكن هذه المحاولة الأولى.
result = تم حل «{ $grade }» في { $time }. الأخطاء: { $mistakes }، التلميحات: { $hints }.
result_relaxed = تم حل «{ $grade }» في { $time } (لعب مريح). الأخطاء: { $mistakes }، التلميحات: { $hints }.
result_not_first = لم تكن هذه المحاولة الأولى.
result_after_head_start = كانت بعض الأرقام مكتوبة منذ البداية.
result_after_solution = كان الحل قد عُرض.
daily_solved_before = سبق أن حللت هذا اللغز اليومي، فهذه إعادة.
result_to_share = سودوكو Ninefold: { $result }
daily_result_to_share = لغز Ninefold اليومي، { $date }: { $result }
result_copied = نُسخت النتيجة.

statistics_help = الأوقات من المحاولات الأولى في ألغاز أنشأها Ninefold. ولا يُحتسب اللعب المريح.
games_played = الألعاب
games_won = الفوز
best_time = الأفضل
best_by_level = الأفضل في { $times }
level_best = المستوى { $level }: { $time }
median_time = الوسيط
no_time = –
recent_times = الأحدث: { $times }
games_won_in_all = { $count ->
        [one] لغز محلول واحد
        [two] لغزان محلولان
        [few] { $count } ألغاز محلولة
        [many] { $count } لغزًا محلولًا
       *[other] { $count } لغز محلول
    }
weekly_times = وسيط الأوقات بحسب الأسبوع. { $weeks }
week_median = أسبوع { $date }: { $time }
weeks_help = كل نقطة فوز، والخط يصل بين قيم الوسيط الأسبوعية.
no_times_yet = لا أوقات بعد.
statistics_empty_title = ستظهر أوقاتك هنا
statistics_empty = حُلّ لغزًا، وستحفظ هذه الصفحة أفضل وقت لك، وسلسلة أيامك، وتغيّر أوقاتك من أسبوع إلى آخر.
play_todays = العب لغز اليوم
