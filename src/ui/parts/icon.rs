use leptos::prelude::*;

/// The outline of an icon, on a 24 by 24 grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Icon(&'static str);

impl Icon {
    pub const ABOUT: Self = Self("M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 11v5.5m0-9h0");
    pub const BACK: Self = Self("m14.5 6-6 6 6 6");
    pub const BACKUP: Self = Self("M4 4h16v5H4zM5.5 9v11h13V9M10 13h4");
    pub const CALENDAR: Self = Self("M4 6h16v14H4zM4 10.5h16M8.5 3.5v4m7-4v4");
    pub const CAMERA: Self = Self("M3 8h4l2-3h6l2 3h4v11H3zM15 13a3 3 0 1 1-6 0 3 3 0 0 1 6 0");
    pub const CENTRE: Self = Self("M4 4h16v16H4zM9 10v4m3-4v4m3-4v4");
    pub const CHART: Self = Self("M4 20h16M7 16v-5m5 5V5m5 11V9");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6 6 18");
    pub const COPY: Self = Self("M9 9h11v11H9zM5 15H4V4h11v1");
    pub const ERASE: Self = Self("M9 5h11v14H9l-6-7zM11.5 9.5l5 5m0-5-5 5");
    pub const EYE: Self = Self(
        "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0",
    );
    pub const EXPAND: Self = Self("m6 9.5 6 6 6-6");
    pub const FLAG: Self = Self("M6 21V4h12l-3 4 3 4H6");
    pub const HINT: Self =
        Self("M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4");
    pub const IMPORT: Self = Self("M3 12h11m-4-4 4 4-4 4M9 4h11v16H9");
    pub const INSTALL: Self = Self("M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4");
    pub const KEYS: Self = Self("M3 6h18v12H3zM7 10h0m3.3 0h0m3.4 0h0m3.3 0h0M8 14.5h8");
    pub const LEARN: Self =
        Self("M12 7C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 2 2-2 5.5-2.5 9-2V5c-3.5-.5-7 0-9 2v13");
    pub const LIST: Self = Self("M9 7h11M9 12h11M9 17h11M4.5 7h0m0 5h0m0 5h0");
    pub const MENU: Self = Self("M4 7h16M4 12h16M4 17h16");
    pub const NEXT: Self = Self("m9.5 6 6 6-6 6");
    pub const NOTES: Self = Self("m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5");
    pub const NUDGE: Self = Self("M11 21v-8m0-7V3M5 6h12l3.5 3.5L17 13H5zM8 21h6");
    pub const PAINT: Self = Self("M4 4h16v16H4zM4 12l8-8M4 20 20 4m-8 16 8-8");
    pub const PAUSE: Self = Self("M9 6v12M15 6v12");
    pub const PICTURE: Self = Self("M4 5h16v14H4zM4 16l5-5 8 8m-3-3 2.5-2.5L20 17M15.5 9h0");
    pub const PLAY: Self = Self("M8 5.5v13l10.5-6.5z");
    pub const PRINT: Self = Self("M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z");
    pub const REDO: Self = Self("m15 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H13");
    pub const RESTART: Self = Self("M5 4v5h5M5.3 9A7.5 7.5 0 1 1 5 14.5");
    pub const SETTINGS: Self = Self(
        "M4 8h8m4 0h4M4 16h4m4 0h8M16 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0m-4 8a2 2 0 1 1-4 0 2 2 0 0 1 4 0",
    );
    pub const SHARE: Self = Self("M12 15V4M8 8l4-4 4 4M5 12v8h14v-8");
    pub const SHEETS: Self = Self("M8 3h12v15H8zM4 7v14h12M11 8h6m-6 4h6");
    pub const SKIP: Self = Self("m6 6 6 6-6 6m7-12 6 6-6 6");
    pub const STRONG_LINK: Self =
        Self("M8 18a2 2 0 1 1-4 0 2 2 0 0 1 4 0M20 6a2 2 0 1 1-4 0 2 2 0 0 1 4 0M7.5 16.5l9-9");
    pub const TICK: Self = Self("m5 13 4.5 4.5L19 7");
    pub const TINT: Self = Self("M12 4c4 5 6 7.5 6 10.5a6 6 0 0 1-12 0C6 11.5 8 9 12 4z");
    pub const WEAK_LINK: Self = Self(
        "M8 18a2 2 0 1 1-4 0 2 2 0 0 1 4 0M20 6a2 2 0 1 1-4 0 2 2 0 0 1 4 0M9.5 14.5l1-1m3-3 1-1",
    );
    pub const UNDO: Self = Self("M9 5 5 9l4 4M5 9h9.5a5 5 0 0 1 0 10H11");

    pub fn view(self) -> AnyView {
        let points_along_text = [Self::BACK, Self::NEXT, Self::SKIP].contains(&self);
        view! {
            <svg
                class=if points_along_text { "icon along" } else { "icon" }
                viewBox="0 0 24 24"
                aria-hidden="true"
            >
                <path d=self.0 />
            </svg>
        }
        .into_any()
    }
}
