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
