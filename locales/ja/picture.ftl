take_photo = 写真を撮る
paste = 貼り付け
picture_stays_here = 画像はこの端末で読み取ります。送信も保存もしません。
reading_picture = 画像を読み取り中…
clipboard_empty = 貼り付ける画像やテキストがありません。先にコピーしてください。
clipboard_refused = ブラウザーが貼り付けを許可しませんでした。下の欄に貼り付けてください。
picture_not_read = ブラウザーでそのファイルを開けませんでした。
picture_not_converted = このブラウザーで開ける画像ではありません。JPEGかPNGでお試しください。
scanner_not_loaded = 画像の読み取り機能を読み込めませんでした。初回はインターネット接続が必要です。問題は手でも入力できます。
scanner_outdated = 画像の読み取りには新しいバージョンのNinefoldが必要です。更新か再読み込みをしてから、もう一度お試しください。
scanner_stopped = 画像の読み取りが止まりました。メモリ不足かもしれません。小さい画像でお試しください。

straightened_picture = ゆがみを補正した画像
picture_compare = 盤面と画像を見比べてください。
adjust_corners = 四隅を調整

no_grid_found = この画像には盤面が見つかりませんでした。
corners_help = 4つの点を盤面の四隅にドラッグしてください。
corners_keys = 矢印キーで点を動かせます。Shiftを押しながらだと大きく動きます。
corner_name = 角{ $number }
corner_place = 左から{ $across }%、上から{ $down }%
read_grid = 盤面を読み取る
corners_refused = この四隅では盤面になりません。線が交差しないよう、それぞれの角に点を1つずつ置いてください。
corners_hold_no_digits = この範囲からは数字を読み取れませんでした。点を動かすか、別の画像でお試しください。
