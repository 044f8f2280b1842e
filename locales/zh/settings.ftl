language = 语言
language_of_browser = 跟随浏览器
language_help = 除英语外，其他语言均由AI模型翻译，尚未经母语人士校对。
language_not_loaded = 无法加载该语言，首次使用需要联网。
theme = 主题
theme_system = 跟随系统
theme_light = 浅色
theme_dark = 深色
theme_contrast = 高对比度
theme_dark_contrast = 深色高对比度
figure_size = 数字和笔记的大小
size_normal = 标准
size_large = 大
size_largest = 特大

house_rules = 标准规则
stays_strict = 下一局起不限次数。本局仍是错满三次即结束。
relax_this_game = 本局改为休闲模式，不计最佳成绩
stays_relaxed = 本局仍是休闲模式。下一局起错满三次即结束，提示也限次数。

settings_input = 输入

settings_feel = 声音与屏幕
setting_vibration_missing = 每次操作都轻振一下。此浏览器不支持振动。

settings_show = 显示

settings_experts = 高级
