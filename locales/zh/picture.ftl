take_photo = 拍照
paste = 粘贴
picture_stays_here = 图片只在本机识别，不会上传，也不会保存。
reading_picture = 正在识别图片…
clipboard_empty = 没有可粘贴的图片或文本，请先复制。
clipboard_refused = 浏览器不允许粘贴。请直接粘贴到下面的输入框里。
picture_not_read = 浏览器无法打开这个文件。
picture_not_converted = 这不是此浏览器能打开的图片。请试试JPEG或PNG。
scanner_not_loaded = 无法加载图片识别功能，首次使用需要联网。你仍可以手动输入题目。
scanner_outdated = 图片识别需要新版Ninefold。请更新或重新加载后再试。
scanner_stopped = 图片识别已中止，可能是内存不足。请换一张小些的图片。

straightened_picture = 校正后的图片
picture_compare = 请对照图片核对盘面。
adjust_corners = 调整四角

no_grid_found = 这张图片里没有找到盘面。
corners_help = 把四个圆点拖到盘面的四个角上。
corners_keys = 用方向键移动圆点，按住Shift移得更远。
corner_name = 第{ $number }个角
corner_place = 距左侧{ $across }%，距顶部{ $down }%
read_grid = 识别盘面
corners_refused = 这四个点围不成盘面。请在每个角上各放一个点，连线不要交叉。
corners_hold_no_digits = 这个范围内没有识别出数字。请移动圆点，或换一张图片。
