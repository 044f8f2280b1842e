// Runs the module that this worker is named after.
/* global wasm_bindgen */

let module = self.name;
try {
  importScripts(`./${module}.js`);
} catch (error) {
  // A browser that has gained SIMD since the last release came has only the other engine to use offline.
  if (module !== "worker_simd") throw error;
  module = "worker";
  importScripts(`./${module}.js`);
}
// A failed promise would go unheard by the page, which takes `false` as a failure.
wasm_bindgen({ module_or_path: `./${module}_bg.wasm` }).catch(() => self.postMessage(false));
