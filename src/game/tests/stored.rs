//! The stored formats: their codes, and what happens to what they do not know.

use serde_json::{Value, json};

use super::super::stored::{Document, GameFormat, RecordsFormat, SettingsFormat};
use super::*;
use crate::engine::generate::Symmetry;
use crate::engine::logic::{Technique, Tier};

fn data(store: &MemoryStore, key: &str) -> Value {
    serde_json::from_str::<Value>(&store.get(key).unwrap()).unwrap()["data"].take()
}

fn put(store: &MemoryStore, key: &str, data: &Value) {
    let text = json!({"version": 1, "data": data}).to_string();
    store.clone().set(key, &text).unwrap();
}

#[test]
fn what_version_1_stored_is_written_as_it_was() {
    let file: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    let mut rewritten = 0;
    for (key, text) in file["data"]["ninefold"].as_object().unwrap() {
        let stored = Document::parse(text.as_str().unwrap()).unwrap();
        let mut fresh = Document::default();
        match key.split(':').next().unwrap() {
            "game" => fresh.write::<GameFormat>(&stored.read::<GameFormat>().unwrap()),
            "records" => fresh.write::<RecordsFormat>(&stored.read::<RecordsFormat>().unwrap()),
            "settings" => {
                let mut settings = stored.read::<SettingsFormat>().unwrap();
                // All that they gain.
                assert_eq!(settings.order.level.take(), Some(Level::Two));
                fresh.write::<SettingsFormat>(&settings);
            }
            _ => continue,
        }
        assert_eq!(fresh, stored, "{key}");
        rewritten += 1;
    }
    assert_eq!(rewritten, 7);
}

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
        let mut settings = Settings {
            order: Order::new(custom.grade)
                .symmetry(Symmetry::ALL[index % 4])
                .level(Some(Level::ALL[index % 3])),
            custom: Some(custom),
            theme: Theme::ALL[index % Theme::ALL.len()],
            language: LanguageCode::new(["", "ja"][index % 2]),
            ..Settings::default()
        };
        settings.set(Switch::ALL[index % Switch::ALL.len()], true);
        store.open().save_settings(&settings);
        assert_eq!(store.open().settings(), settings);
        // The first release stored an order as the public type serialises.
        let was_offered = |technique: Technique| {
            technique != Technique::FullHouse
                && ![Tier::Subsets, Tier::Extreme].contains(&technique.tier())
        };
        if custom.technique.is_some_and(was_offered) {
            assert_eq!(data(&store, "settings")["custom"], json!(custom));
        }
    }
}

#[test]
fn an_unknown_setting_is_kept_and_costs_nothing_else() {
    let store = MemoryStore::default();
    let mut stored = json!({
        "order": {"grade": "hard", "symmetry": "spiral", "level": 3, "size": 16},
        "custom": {"grade": "expert", "symmetry": "none", "clues": 25, "technique": "unheard-of"},
        "theme": {"hue": 7},
        "switches": "relaxed unheard-of",
        "language": "fr",
    });
    put(&store, "settings", &stored);
    let mut library = store.open();
    let mut settings = library.settings();
    assert_eq!(
        settings.order,
        Order::new(Grade::Hard).level(Some(Level::Three))
    );
    assert_eq!(settings.custom, Some(Order::new(Grade::Expert).clues(25)));
    assert_eq!(
        (settings.theme, settings.rules()),
        (Theme::System, Rules::Relaxed)
    );

    settings.set(Switch::NoClock, true);
    library.save_settings(&settings);
    stored["switches"] = "relaxed no-clock unheard-of".into();
    assert_eq!(
        (data(&store, "settings"), library.take_trouble()),
        (stored, None)
    );

    settings.custom = settings.custom.map(|order| Order {
        technique: Some(Technique::XWing),
        ..order
    });
    library.save_settings(&settings);
    assert_eq!(data(&store, "settings")["custom"]["technique"], "XWing");
}

#[test]
fn an_order_that_cannot_be_made_gives_way_to_the_default() {
    let store = MemoryStore::default();
    for order in [
        json!({"grade": "diabolical"}),
        json!({"grade": "easy", "clues": 3}),
        json!(7),
    ] {
        put(
            &store,
            "settings",
            &json!({"order": order, "custom": order, "theme": "dark"}),
        );
        let expected = Settings {
            theme: Theme::Dark,
            ..Settings::default()
        };
        assert_eq!(store.open().settings(), expected);
    }
}

#[test]
fn new_game_takes_no_clue_count_or_technique_from_storage() {
    let store = MemoryStore::default();
    let order = json!({"grade": "hard", "clues": 24, "technique": "Pointing"});
    put(&store, "settings", &json!({"order": order}));
    assert_eq!(
        store.open().settings().order,
        Order::new(Grade::Hard).level(Some(Level::Two))
    );
}

#[test]
fn what_is_unknown_in_a_game_outlives_moves_and_a_backup() {
    let store = MemoryStore::default();
    store.open().save(&mut new_game(1), 0).unwrap();
    let mut stored = data(&store, "game:1");
    let unknown = [
        ("/grade", json!("diabolical")),
        ("/origin", json!({"league": 3})),
        ("/run/rules", json!("sudden-death")),
        ("/run/streak", json!(4)),
        ("/history/splits", json!([1.5, 2])),
        ("/level", json!(2)),
    ];
    for (path, value) in &unknown {
        let (parent, name) = path.rsplit_once('/').unwrap();
        stored.pointer_mut(parent).unwrap()[name] = value.clone();
    }
    put(&store, "game:1", &stored);

    let mut library = store.open();
    let mut game = library.game(GameId(1)).unwrap();
    for cell in empty_cells(&game).into_iter().take(2) {
        game.apply(right(&game, cell)).unwrap();
        library.save(&mut game, 1).unwrap();
    }
    let other = MemoryStore::default();
    other.open().restore(&library.back_up()).unwrap();
    assert_eq!(
        (other.open().game(game.id()), library.take_trouble()),
        (Some(game), None)
    );
    for (path, value) in &unknown {
        assert_eq!(data(&other, "game:1").pointer(path), Some(value));
    }
}

#[test]
fn unknown_records_and_keys_stay_and_the_other_records_count() {
    let store = MemoryStore::default();
    let lines = [
        "a 0 0 0 2 50 1 2 more",
        "b 0 9 0 2 10 2",
        "nonsense",
        "c 0 0 0 2 70 3",
    ];
    put(&store, "records", &json!(lines));
    put(&store, "league", &json!([1]));
    let mut library = store.open();
    finish(&mut library, new_game(4), 60);
    assert_eq!(library.take_trouble(), None);

    let other = MemoryStore::default();
    for _ in 0..2 {
        other.open().restore(&library.back_up()).unwrap();
    }
    assert_eq!(other.open().records().statistics()[0].recent, [50, 70, 60]);
    let kept = json!([lines[0], lines[3], "4 0 0 0 2 60 4", lines[1], lines[2]]);
    assert_eq!(
        (data(&other, "records"), data(&other, "league")),
        (kept, json!([1]))
    );
}
