language = اللغة
language_of_browser = كما في المتصفح
language_help = كل اللغات عدا الإنجليزية ترجمها نموذج ذكاء اصطناعي، ولم يراجعها أهلها بعد.
language_not_loaded = تعذّر تحميل هذه اللغة، فهي تحتاج إلى اتصال في المرة الأولى.
theme = المظهر
theme_system = النظام
theme_light = فاتح
theme_dark = داكن
theme_contrast = تباين عالٍ
theme_dark_contrast = داكن بتباين عالٍ
figure_size = حجم الأرقام والملاحظات
size_normal = عادي
size_large = كبير
size_largest = الأكبر

house_rules = قواعد اللعب هنا
stays_strict = اللعبة التالية بلا حدود. أما هذه فما زالت تنتهي عند الخطأ الثالث.
relax_this_game = جعل هذه اللعبة مريحة، والتخلي عن تسجيل وقتها
stays_relaxed = تبقى هذه اللعبة مريحة. وفي التالية ثلاثة أخطاء وعدد محدود من التلميحات.

settings_input = الإدخال

settings_feel = الصوت والشاشة
setting_vibration_missing = اهتزازة خفيفة مع كل حركة. هذا المتصفح لا يدعم الاهتزاز.

settings_show = الإظهار

settings_experts = للخبراء
