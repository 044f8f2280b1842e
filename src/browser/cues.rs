//! Sounds and vibration. A browser that lacks or refuses either just does without.

use std::cell::OnceCell;

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

use super::page::{call_now, ignore, property};
use crate::session::Cue;

/// From one note of a cue to the next.
const NOTE_GAP_SECONDS: f64 = 0.09;
/// A note that starts at full strength clicks.
const ATTACK_SECONDS: f64 = 0.008;
const SILENT: f32 = 0.0001;

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn sound(cue: Cue) {
    // Its pitches in hertz, how long each rings, and how loud.
    let (pitches, seconds, volume): (&[f32], f64, f32) = match cue {
        Cue::Note => (&[880.0], 0.05, 0.03),
        Cue::Digit => (&[587.0], 0.14, 0.08),
        Cue::Unit => (&[587.0, 880.0], 0.25, 0.08),
        Cue::Mistake => (&[247.0, 220.0], 0.2, 0.1),
        Cue::Win => (&[587.0, 740.0, 880.0, 1175.0], 0.7, 0.08),
    };
    let Some(audio) = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone())
    else {
        return;
    };
    // A phone suspends it while the page is hidden.
    ignore(audio.resume().ok());
    let mut start = audio.current_time();
    for &pitch in pitches {
        let _ = ring(&audio, pitch, volume, start, start + seconds);
        start += NOTE_GAP_SECONDS;
    }
}

fn ring(
    audio: &AudioContext,
    pitch: f32,
    volume: f32,
    start: f64,
    end: f64,
) -> Result<(), JsValue> {
    let (tone, loudness) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value_at_time(pitch, start)?;
    loudness.gain().set_value_at_time(SILENT, start)?;
    loudness
        .gain()
        .exponential_ramp_to_value_at_time(volume, start + ATTACK_SECONDS)?;
    loudness
        .gain()
        .exponential_ramp_to_value_at_time(SILENT, end)?;
    tone.connect_with_audio_node(&loudness)?
        .connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

/// Firefox has the function, but it does nothing.
pub fn can_vibrate() -> bool {
    let navigator = window().navigator();
    property(&navigator, "vibrate").is_some()
        && !navigator
            .user_agent()
            .is_ok_and(|agent| agent.contains("Firefox/"))
}

pub fn vibrate(cue: Cue) {
    // Milliseconds on and off in turn.
    let pattern: &[u8] = match cue {
        Cue::Note | Cue::Digit => &[10],
        Cue::Unit => &[10, 60, 10],
        Cue::Mistake => &[60],
        Cue::Win => &[15, 70, 15, 70, 40],
    };
    let pattern: Array = pattern.iter().copied().map(JsValue::from).collect();
    call_now(&window().navigator(), "vibrate", &pattern);
}
