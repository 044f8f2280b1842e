// Runs the module that this worker is named after.
/* global wasm_bindgen */

importScripts(`./${self.name}.js`);
// A failed promise would go unheard by the page, which takes `false` as a failure.
wasm_bindgen({ module_or_path: `./${self.name}_bg.wasm` }).catch(() => self.postMessage(false));
