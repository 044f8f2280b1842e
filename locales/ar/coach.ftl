tutorial = طريقة اللعب
tutorial_skip = تخطّي
tutorial_row = في كل صف الأرقام من 1 إلى 9 بلا تكرار. حدّد الخانة الفارغة في الصف الأصفر، ثم اضغط الرقم الناقص.
tutorial_column = وفي كل عمود أيضًا الأرقام من 1 إلى 9. أي رقم ينقص العمود الأصفر؟
tutorial_block = وكذلك كل صندوق من 3×3 خانات. هذه هي القاعدة كلها. أكمل الصندوق الأصفر.
tutorial_scan = ينقص هذا الصندوق { a_digit }. كل { $digit } محاط بدائرة يستبعد صفه وعموده. ضعه في الخانة الوحيدة الباقية.
tutorial_note = الخانة الصفراء تحتمل { $digits }. حدّدها، واضغط «ملاحظات»، ودوّن الرقمين.
tutorial_end = هذا كل شيء. املأ الخانات بالاستنتاج لا بالتخمين: ثالث رقم خاطئ يُنهي اللعبة.
tutorial_row_done = صحيح: اكتمل الصف.
tutorial_column_done = صحيح: اكتمل العمود.
tutorial_block_done = صحيح: اكتمل الصندوق.
tutorial_scan_done = صحيح. هذا يسمّى التمشيط، وبه تجد معظم الأرقام.
tutorial_note_done = الملاحظات مجانية، وتزول تلقائيًا كلما تقدّمت.
tutorial_cell_aloud = الخانة الفارغة في { $cell }.
tutorial_scan_aloud = داخل { $unit }، لا يترك وجود { $digit } في { $blockers } إلا الخانة في { $cell }.
tutorial_note_aloud = إنها في { $cell }. المفتاح N يفعّل الملاحظات.
tutorial_elsewhere = حدّد أولًا الخانة الصفراء الفارغة، في { $cell }.
tutorial_scan_elsewhere = مكان الرقم { $digit } في الصندوق الأصفر، في الخانة الفارغة غير المشطوبة.
tutorial_notes_on = اضغط «ملاحظات» أولًا، لتُكتب الأرقام صغيرة.
tutorial_notes_off = الملاحظات مفعّلة. اضغط «ملاحظات» مجددًا لتكتب رقمًا.
tutorial_is_over = اضغط «العب» لتنتقل إلى لغزك.
on_to_the_course = تابع إلى الدورة

explanation = الشرح
apply = تطبيق
next_step = الخطوة التالية
link_by_link = رابطًا رابطًا
whole_chain = السلسلة كاملة
show_reason = عرض السبب
guide_only_page = { $title }. { $text }
guide_page_of = { $title }، الصفحة { $number } من { $total }. { $text }
guide_link = الرابط { $number } من { $total }. { $text }
applied_removal = شُطب من ملاحظاتك { $count ->
        [one] مرشح واحد
        [two] مرشحان
        [few] { $count } مرشحات
        [many] { $count } مرشحًا
       *[other] { $count } مرشح
    }.
applied_return = عاد الرقم { $digit } إلى ملاحظاتك.
next_nudge_is_free = الإشارة التالية مجانية.
hint_or_nudge = التلميح يملأ خانة. أما الإشارة فتُريك أولًا أين تنظر فقط.
one_allowance = وكلاهما يُخصم من العدد نفسه.
checked_notes_few = الرقم الصحيح غائب عن الملاحظات في { $cells }.
checked_notes_many = الرقم الصحيح غائب عن الملاحظات في { FORM(cell_count, "gen") }.

lens = عرض
lens_label = عرض المرشحات
lens_off = الكل
lens_digit = الرقم { $digit }
lens_pairs = الأزواج
lens_shows = { $name } في { FORM(cell_count, "gen") }. { $cells }
tool_strong = قوي
tool_weak = ضعيف
tool_try = تجربة
tool_return = عودة
tool_keep = اعتماد
tool_steps = خطوات
trial_begun = عُلّمت الوضعية. جرّب مسارًا: لن تظهر إلا التعارضات.
trial_returned = عدت إلى الوضعية المعلَّمة.
trial_kept = اعتُمد المسار.
steps_wait = تُعرض الخطوات بعد انتهاء اللعبة أو في اللعب المريح.
