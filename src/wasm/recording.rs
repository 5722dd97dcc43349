//! A recording, for the page. Its methods are those of a session that move it or show it.

use std::pin::Pin;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::convert::{JsResult, to_js};
use super::language::LanguageTag;
use crate::recordings::{self, File, MAX_BYTES, Progress};
use crate::scenario::Error;
use crate::sim::Position;
use crate::views::Lookahead;
use crate::words::Text;

#[wasm_bindgen]
pub struct Replay(recordings::Replay);

impl Replay {
    fn worded<T: serde::Serialize>(&self, language: &LanguageTag, value: &T) -> JsResult {
        language.scope(|| self.0.names().scope(|| to_js(value)))
    }
}

/// Files on their way to being a [`Replay`].
#[wasm_bindgen]
pub struct Opening {
    work: Pin<Box<dyn Future<Output = Result<recordings::Replay, Text>>>>,
    progress: Progress,
}

#[wasm_bindgen]
impl Opening {
    /// Throws if files of so many bytes are too large, so that they need not be read.
    pub fn admit(bytes: f64, language: &LanguageTag) -> JsResult<()> {
        language.scope(|| match bytes > MAX_BYTES as f64 {
            true => Err(Error::new(recordings::too_large()).into()),
            false => Ok(()),
        })
    }

    #[wasm_bindgen(constructor)]
    pub fn new(names: Vec<String>, contents: Vec<Uint8Array>, cluster: Option<String>) -> Opening {
        let files = names.into_iter().zip(contents);
        let files = files.map(|(name, bytes)| File::decode(name, bytes.to_vec()));
        let progress = Progress::default();
        let work = recordings::Replay::open(files.collect(), cluster, progress.clone());
        Opening {
            work: Box::pin(work),
            progress,
        }
    }

    /// Does a piece of the work. Once it has returned a replay, or thrown, it must not be called again.
    pub fn advance(&mut self, language: &LanguageTag) -> JsResult<Option<Replay>> {
        language.scope(|| {
            let replay = recordings::advance(self.work.as_mut()).transpose();
            Ok(replay.map_err(Error::new)?.map(Replay))
        })
    }

    /// From 0 to 1.
    pub fn done(&self) -> f64 {
        self.progress.done()
    }
}

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(js_name = ofCluster)]
    pub fn of_cluster(&self, index: usize) -> Replay {
        Replay(self.0.of_cluster(index))
    }

    pub fn step(&mut self) {
        self.0.step();
    }

    pub fn back(&mut self) {
        self.0.back();
    }

    #[wasm_bindgen(js_name = nextStop)]
    pub fn next_stop(&mut self) {
        self.0.next_stop();
    }

    pub fn play(&mut self, time: f64) -> bool {
        self.0.play(time as u64)
    }

    pub fn upcoming(&self) -> Option<f64> {
        self.0.upcoming().map(|time| time as f64)
    }

    pub fn seek(&mut self, time: f64, step: Option<f64>) {
        self.0.seek(Position {
            step: step.map_or(u64::MAX, |step| step as u64),
            time: time as u64,
        });
    }

    #[wasm_bindgen(unchecked_return_type = "RecordingView")]
    pub fn outline(&self, language: &LanguageTag) -> JsResult {
        self.worded(language, &self.0.outline())
    }

    #[wasm_bindgen(unchecked_return_type = "ElectionView[]")]
    pub fn elections(&self, first: usize, count: usize, language: &LanguageTag) -> JsResult {
        self.worded(language, &self.0.elections(first, count))
    }

    #[wasm_bindgen(js_name = latestElection)]
    pub fn latest_election(&self) -> Option<usize> {
        self.0.latest_election()
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(&mut self, language: &LanguageTag) -> JsResult {
        let frame = self.0.frame();
        self.worded(language, &frame)
    }

    #[wasm_bindgen(unchecked_return_type = "Timeline")]
    pub fn timeline(&self, language: &LanguageTag) -> JsResult {
        self.worded(language, &self.0.timeline())
    }

    #[wasm_bindgen(unchecked_return_type = "Moment[]")]
    pub fn moments(&self, first: usize, count: usize, language: &LanguageTag) -> JsResult {
        self.worded(language, &self.0.moments(first, count))
    }

    #[wasm_bindgen(unchecked_return_type = "Diagram")]
    pub fn diagram(
        &self,
        from: f64,
        to: f64,
        hide_future: bool,
        language: &LanguageTag,
    ) -> JsResult {
        let lookahead = Lookahead::hidden_if(hide_future);
        self.worded(language, &self.0.diagram(from as u64, to as u64, lookahead))
    }

    #[wasm_bindgen(unchecked_return_type = "Story")]
    pub fn story(&self, hide_future: bool, language: &LanguageTag) -> JsResult {
        self.worded(language, &self.0.story(Lookahead::hidden_if(hide_future)))
    }

    /// A scenario file that begins at the instant on show.
    #[wasm_bindgen(js_name = whatIf)]
    pub fn what_if(&self, language: &LanguageTag) -> JsResult<String> {
        let scenario = || Ok(self.0.what_if().map_err(Error::new)?);
        language.scope(|| self.0.names().scope(scenario))
    }
}
