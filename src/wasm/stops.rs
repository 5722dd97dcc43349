//! Following a lesson's script, from one teaching point to the next.

use wasm_bindgen::prelude::*;

use super::convert::{self, JsResult};
use super::language::LanguageTag;
use crate::scenario::read_action;
use crate::session::Session;

#[doc(hidden)]
#[wasm_bindgen]
impl Session {
    /// Whether there is a lesson to follow, and not only what the student does.
    #[wasm_bindgen(js_name = isScripted)]
    pub fn is_scripted(&self) -> bool {
        let events = &self.history().run().events;
        events.iter().any(|event| !event.by_student)
    }

    /// Whether `action` is just what the lesson is about to do.
    #[wasm_bindgen(js_name = isNextInScript)]
    pub fn is_next_in_script(
        &self,
        #[wasm_bindgen(unchecked_param_type = "object")] action: &JsValue,
        language: &LanguageTag,
    ) -> JsResult<bool> {
        language.scope(|| {
            let action = read_action(&convert::document("action", action)?, self.history())?;
            Ok(self.history().is_next_in_script(&action))
        })
    }

    /// Goes to the next teaching point, or else to the scenario's end.
    #[wasm_bindgen(js_name = nextStop)]
    pub fn next_stop(&mut self) {
        self.travel().next_stop();
    }
}
