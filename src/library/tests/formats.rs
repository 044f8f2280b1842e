//! What is read when a stored value is not as this release would write it.

use super::*;
use crate::engine::generate::Symmetry;

#[test]
fn every_setting_comes_back() {
    let store = MemoryStore::default();
    let ordered = Grade::ALL.into_iter().flat_map(|grade| {
        Order::techniques_of(grade).map(move |technique| Order {
            technique: Some(technique),
            ..Order::new(grade)
        })
    });
    for (index, custom) in ordered.enumerate() {
        let order = Order::new(custom.grade).symmetry(Symmetry::ALL[index % 4]);
        let mut settings = Settings::default();
        for setting in [
            Setting::Order(order.level(Some(Level::ALL[index % 3]))),
            Setting::Custom(Some(custom)),
            Setting::Theme(Theme::ALL[index % Theme::ALL.len()]),
            Setting::Accent(Accent::ALL[index % Accent::ALL.len()]),
            Setting::FigureSize(FigureSize::ALL[index % FigureSize::ALL.len()]),
            Setting::Language(LanguageCode::new(["", "ja"][index % 2])),
            Setting::Switch(Switch::ALL[index % Switch::ALL.len()], index % 3 > 0),
        ] {
            settings.choose(setting);
        }
        store.open().save_settings(&settings);
        assert_eq!(store.open().settings(), settings);
    }
}

#[test]
fn an_order_that_cannot_be_made_gives_way_to_the_default() {
    let (store, order) = (MemoryStore::default(), json!({"grade": "easy", "clues": 3}));
    put(
        &store,
        "settings",
        &json!({"order": order, "custom": order, "theme": "dark"}),
    );
    let mut expected = Settings::default();
    expected.choose(Setting::Theme(Theme::Dark));
    assert_eq!(store.open().settings(), expected);
}

#[test]
fn new_game_takes_no_clue_count_or_technique_from_storage() {
    let store = MemoryStore::default();
    let order = json!({"grade": "hard", "level": 2, "clues": 24, "technique": "pointing"});
    put(&store, "settings", &json!({"order": order}));
    assert_eq!(
        store.open().settings().order,
        Order::new(Grade::Hard).level(Some(Level::Two))
    );
}

#[test]
fn an_unknown_key_stays_and_comes_through_a_backup() {
    let (store, other) = (MemoryStore::default(), MemoryStore::default());
    put(&store, "league", &json!([1]));
    restored(&mut other.open(), &store.open().back_up(0, Vec::new()));
    assert_eq!(
        [data(&store, "league"), data(&other, "league")],
        [json!([1]), json!([1])]
    );
}

#[test]
fn the_themes_and_the_expert_switch_of_format_1_keep_their_meaning() {
    for (code, theme) in [("contrast", Theme::Light), ("dark-contrast", Theme::Dark)] {
        let mut store = MemoryStore::default();
        let text =
            format!(r#"{{"version":1,"data":{{"theme":"{code}","switches":"extra-marks"}}}}"#);
        store.set("settings", &text).unwrap();
        let settings = store.open().settings();
        assert_eq!(
            (settings.theme, settings.codes()),
            (theme, "high-contrast workbench".to_owned())
        );
    }
}

#[test]
fn a_preset_is_known_again_and_leaves_the_hand_and_the_theme_alone() {
    let mut settings = Settings::default();
    assert_eq!(settings.preset(), Some(Preset::Standard));
    settings.choose(Setting::Switch(Switch::LeftHanded, true));
    settings.choose(Setting::Theme(Theme::Black));
    for preset in Preset::ALL.into_iter().rev() {
        preset
            .choices()
            .into_iter()
            .for_each(|choice| settings.choose(choice));
        assert_eq!(settings.preset(), Some(preset));
        let is_large = matches!(preset, Preset::EasierToSee | Preset::LikePaper);
        assert_eq!(settings.figure_size == FigureSize::Largest, is_large);
    }
    assert_eq!(
        (settings.theme, settings.codes()),
        (Theme::Black, "left-handed".to_owned())
    );
    settings.choose(Setting::Switch(Switch::ShowClock, false));
    assert_eq!(settings.preset(), None);
}
