back = رجوع
cancel = إلغاء
next = التالي
previous = السابق
start = ابدأ
play = العب

menu_foremost = العب وتحسّن
menu_this_puzzle = هذا اللغز
menu_this_device = على هذا الجهاز
restart = البدء من جديد
show_solution = عرض الحل
install = تثبيت
install_on_ios = لتثبيت Ninefold، اضغط «مشاركة» ثم «إضافة إلى الشاشة الرئيسية». يبدأ التطبيق فارغًا: لنقل ألعابك، احفظ نسخة من «النسخ الاحتياطي» هنا واستعدها هناك.
show_rating = عرض التقييم وأصعب خطوة
assessment = أصعب خطوة: { $technique } · تقييم Sudoku Explainer: { $rating }
beyond_our_techniques = تتجاوز تقنياتنا
restart_question = تبقى المعطيات. تُمسح أرقامك وملاحظاتك، ويعود الوقت والأخطاء والتلميحات إلى البداية، ولن يُسجَّل لهذا اللغز أفضل وقت.
ask_solution_question = تبقى لوحتك كما هي، لكن لن يُسجَّل لهذا اللغز أفضل وقت، حتى لو بدأت من جديد.

grade = الصعوبة
grade_promise = من { $fewest } إلى { $most } معطى
grade_promise_without_clues = بلا معطيات
cage_remainder = الباقي { $left } في { FORM(cell_count, "gen") }
selection_total = مجموع { $count ->
        [two] هاتين الخانتين
       *[other] هذه الخانات الـ{ $count }
    } هو { $total }.
cross_off = شطب { $digits }
kind = النوع
starter = تمهيدي
rule_of_boxes = يضم كل صف وعمود وصندوق الأرقام من 1 إلى { $side } مرة واحدة.
rule_of_diagonal = يضم كل صف وعمود وصندوق وقطر طويل كل رقم مرة واحدة.
rule_of_windoku = يضم كل صف وعمود وصندوق ونافذة مظللة كل رقم مرة واحدة.
rule_of_jigsaw = يضم كل صف وعمود ومنطقة مؤطَّرة كل رقم مرة واحدة.
rule_of_killer = ومجموع كل قفص متقطع الحدود هو العدد الصغير فيه، دون تكرار رقم.
link_is_newer = هذا الرابط من إصدار أحدث من Ninefold. أعد تحميل الصفحة لتحديثه، ثم افتح الرابط مجددًا.
killer_summary = { $grade } · { $count ->
        [one] قفص واحد
        [two] قفصان
        [few] { $count } أقفاص
        [many] { $count } قفصًا
       *[other] { $count } قفص
    }
grade_best = الأفضل { $time }
grade_needs_easy = لطيف. رقم ناقص واحد كل مرة.
grade_needs_medium = معتدل. ابحث عن موضع كل رقم.
grade_needs_hard = يحتاج إلى تفكير وبعض الملاحظات.
grade_needs_expert = يحتاج إلى ملاحظات كاملة وعين تلتقط الأنماط.
grade_needs_extreme = حين لا يكفيك «خبير».
level = المستوى
level_name = المستوى { $level }
any_level = أيّها
about_minutes = نحو { FORM(minute_count, "gen") }
about_minutes_and_a_half = نحو { FORM(minute_count, "gen") } ونصف
about_hours = نحو { hour_count }
about_hours_and_a_half = نحو { hour_count } ونصف
hour_count = { $hours ->
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
       *[other] { $hours } ساعة
    }
level_easy_1 = بداية لطيفة، وخانات كثيرة تملؤها أينما نظرت.
level_easy_2 = معطيات أقل، وما زالت الخانات المتاحة كثيرة.
level_easy_3 = ستبحث قليلًا بين رقم وآخر.
level_medium_1 = مشّط الصفوف والصناديق، وسرعان ما يظهر رقم.
level_medium_2 = أحيانًا لا تُتاح لك إلا خانات قليلة.
level_medium_3 = فترات طويلة تفتّش فيها عن الخانة التالية.
level_hard_1 = تتعثّر متأخرًا أو لوقت قصير، وتكفيك بضع ملاحظات.
level_hard_2 = تحتاج إلى الملاحظات مرة أو مرتين لتواصل.
level_hard_3 = تتعثّر مبكرًا أو كثيرًا، فدوّن ملاحظاتك بعناية.
level_expert_1 = نمط بسيط أو اثنان، مثل X-Wing أو Swordfish.
level_expert_2 = أنماط أكثر أو أدق، لكن بلا سلاسل.
level_expert_3 = عليك تتبّع سلاسل استنتاج عبر اللوحة.
level_extreme_1 = خطوة أو أكثر لا يطلبها منك أي لغز «خبير».
level_extreme_2 = خطوات صعبة، واحدة تلو الأخرى.
level_extreme_3 = معركة طويلة على كل خانة تقريبًا.
killer_easy = توجد بضعة معطيات، وتوليفات كل قفص تتكفل بالباقي.
killer_medium = لا توجد معطيات، وقاعدة 45 تساعدك على التقدم.
killer_hard = تحتاج إلى ملاحظات دقيقة، أو إلى مجاميع عدة صفوف أو صناديق.
killer_expert = عليك تقسيم الأقفاص بقاعدة 45.
symmetry = التناظر
symmetry_chosen = التناظر: { $symmetry }
symmetry_none = بلا
symmetry_rotational = دوراني
symmetry_diagonal = قُطري
symmetry_full = كامل
symmetry_none_help = تقع المعطيات في أي مكان.
symmetry_rotational_help = يبقى توزيع المعطيات كما هو بعد نصف دورة.
symmetry_diagonal_help = ينعكس توزيع المعطيات حول القطر.
symmetry_full_help = يبقى توزيع المعطيات كما هو بعد ربع دورة.
symmetry_full_expert_help = مع التناظر الكامل يكون في لغز «خبير» من { $fewest } إلى { $most } معطى، إذ يتعذّر بلوغ عدد أقل. ويُحتسب ضمن «خبير».
symmetry_for_new_game = استخدام هذا التناظر في «لعبة جديدة» أيضًا
custom = مخصص
resume_game = استئناف: { $game }

puzzle_count = { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
search_tried = جُرّب { puzzle_count }
search_tried_fewest = جُرّب { puzzle_count }، وأقل عدد معطيات حتى الآن { $clues }
nearest = لغز { $grade } فيه { clue_count }
nearest_needing = { nearest }، يحتاج إلى «{ $technique }»
nearest_lacking = { nearest }، لم يُصمَّم ليحتاج إلى «{ $technique }»
order_level = لا يمكن أن تكون هذه التقنية أصعب خطوة في هذا المستوى.
order_grade = ليس في هذا النوع ألغاز أصعب من «{ $grade }».
order_too_few_clues = بهذا العدد القليل من المعطيات يكون اللغز دائمًا أصعب من المطلوب؛ يحتاج هذا الطلب إلى { $fewest } على الأقل.
order_clue_count = في اللغز من 17 إلى 80 معطى؛ ولا يوجد لغز وحيد الحل بأقل من ذلك.
order_not_in_fours = مع التناظر الكامل تأتي المعطيات أربعة أربعة، وقد يُضاف المركز: 20 و21 و24 و25 وهكذا.
order_symmetric_seventeen = اللغز المتناظر الذي فيه 17 معطى أندر من أن يجده البحث.
order_too_many_clues = بهذا العدد الكبير من المعطيات تكفي دائمًا خطوات أسهل لحل اللغز؛ يقبل هذا الطلب { $most } على الأكثر.
order_easy_seventeen = لا يوجد لغز سهل فيه 17 معطى؛ ففي السهل من 18 إلى 80، وقلّما يجد البحث لغزًا بأقل من 19.
order_technique = لا يمكن أن تكون هذه التقنية أصعب خطوة في هذه الصعوبة.
order_not_found = انتهى البحث دون العثور على لغز كهذا.
order_clues_too_easy = مع هذا العدد الكبير من المعطيات تكفي الخطوات الأسهل لحل اللغز في أغلب الأحيان.
order_clues_too_rare = الألغاز بهذا العدد القليل من المعطيات نادرة جدًا.
order_technique_too_rare = الألغاز التي تحتاج إلى هذه التقنية نادرة جدًا.
order_empty_rows = لا معطيات في الصفين { $one } و{ $other }، فيمكن تبديلهما في أي حل.
order_empty_columns = لا معطيات في العمودين { $one } و{ $other }، فيمكن تبديلهما في أي حل.
order_pattern_kind = لا تُصنع على شكل مرسوم إلا الألغاز الكلاسيكية.
order_pattern_too_rare = ليس لكل شكل لغز كهذا؛ جرّب نقل خانة أو اثنتين إلى أكثر المواضع فراغًا.

solution = الحل
board_is_untouched = لوحتك لم تتغير.
back_to_my_board = العودة إلى لوحتي
guide_place = { $number } من { $total }
