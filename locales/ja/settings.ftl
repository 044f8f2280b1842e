language = 言語
language_of_browser = ブラウザーに合わせる
language_help = 英語以外の言語はAIモデルによる翻訳で、母語話者の確認はまだ受けていません。
language_not_loaded = その言語を読み込めませんでした。初回はインターネット接続が必要です。
theme = テーマ
theme_system = システム
theme_light = ライト
theme_dark = ダーク
theme_contrast = 高コントラスト
theme_dark_contrast = ダーク高コントラスト
figure_size = 数字とメモの大きさ
size_normal = 標準
size_large = 大
size_largest = 特大

house_rules = ゲームのルール
stays_strict = 次のゲームから制限がなくなります。今のゲームはミス3回で終了します。
relax_this_game = 今のゲームものんびりにする（ベストタイム対象外）
stays_relaxed = 今のゲームはのんびりモードのままです。次からはミス3回で終了し、ヒントにも上限が付きます。

settings_input = 入力

settings_feel = 音と画面
setting_vibration_missing = 1手ごとに軽く振動します。このブラウザーは振動に対応していません。

settings_show = 表示

settings_experts = 上級者向け
