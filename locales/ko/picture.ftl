take_photo = 사진 찍기
paste = 붙여넣기
picture_stays_here = 사진은 이 기기에서 읽습니다. 어디에도 보내지 않고 보관하지도 않습니다.
reading_picture = 사진 읽는 중…
clipboard_empty = 붙여넣을 사진이나 텍스트가 없습니다. 먼저 복사하세요.
clipboard_refused = 브라우저가 붙여넣기를 허용하지 않았습니다. 아래 입력란에 붙여넣으세요.
picture_not_read = 브라우저가 그 파일을 열지 못했습니다.
picture_not_converted = 이 브라우저에서 열 수 있는 사진이 아닙니다. JPEG나 PNG를 사용해 보세요.
scanner_not_loaded = 사진 인식기를 불러오지 못했습니다. 처음에는 인터넷 연결이 필요합니다. 퍼즐을 직접 입력할 수는 있습니다.
scanner_outdated = 사진 인식기를 쓰려면 새 버전의 Ninefold가 필요합니다. 업데이트하거나 새로고침한 뒤 다시 시도하세요.
scanner_stopped = 사진 인식기가 멈췄습니다. 메모리가 부족했을 수 있으니 더 작은 사진을 사용해 보세요.

straightened_picture = 반듯하게 편 사진
picture_compare = 판을 사진과 비교해 보세요.
adjust_corners = 모서리 조정

no_grid_found = 이 사진에서 격자를 찾지 못했습니다.
corners_help = 점 네 개를 격자의 모서리로 끌어다 놓으세요.
corners_keys = 방향키로 점을 옮기고, Shift를 함께 누르면 더 멀리 옮깁니다.
corner_name = 모서리 { $number }
corner_place = 왼쪽에서 { $across }%, 위에서 { $down }%
read_grid = 격자 읽기
corners_refused = 이 모서리로는 격자가 되지 않습니다. 선이 엇갈리지 않게 모서리마다 점을 하나씩 놓으세요.
corners_hold_no_digits = 모서리 안에서 숫자를 읽지 못했습니다. 점을 옮기거나 다른 사진을 사용해 보세요.
