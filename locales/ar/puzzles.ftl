collections = المجموعات
collection = المجموعة
no_collections = تُحفظ هنا الملفات والنصوص الملصقة التي تضم عدة ألغاز، وكذلك الألغاز التي تنشئها للطباعة.
pasted_puzzles = ألغاز ملصقة
solved_of_total = حُلّ { $solved } من { $total }
rename = إعادة التسمية
collection_name = الاسم
export = تصدير
show_hardest_steps = عرض أصعب الخطوات
open = فتح
grading = جارٍ تحديد الصعوبة…
from_number = بدءًا من رقم
print_range = طباعة من { $first } إلى { $last }
collection_missing = تعذّر على المتصفح قراءة ألغاز هذه المجموعة. افتح ملفها مجددًا أو استعد نسخة احتياطية، وسيبقى تقدمك.
collection_not_saved = لم يحفظ المتصفح هذه الألغاز، لذا تبقى حتى إغلاق هذه الصفحة فقط. احتفظ بالملف.
collections_full = تتسع مجموعاتك لـ{ $most } لغز إجمالًا. احذف إحداها من «ألغازي» لإفساح المجال.
unfinished_games = ألعاب غير مكتملة
show_more_games = عرض المزيد
cells_filled = مُلئ { $filled } من { $total }
played_today = لُعبت اليوم
played_yesterday = لُعبت أمس
played_days_ago = لُعبت قبل { $days ->
        [one] يوم
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
played_on = لُعبت في { $date }
discard = حذف
past_games = الألعاب السابقة
all_past_games = كل الألعاب السابقة
no_past_games = ستظهر هنا الألعاب التي تنهيها.
past_games_help = تبقى هنا أحدث الألعاب، حتى { $count } منها. وتظل الأقدم محسوبة في الإحصاءات.
past_lost = خسارة
past_won = فوز
past_won_relaxed = فوز باللعب المريح
replay = إعادة اللعب
