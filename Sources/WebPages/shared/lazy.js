import { request } from "./request.js";

/**
 * Waits for an `import()`. A browser never asks again for a module that has failed, and after an upgrade this page's
 * modules are gone. So once the server answers, a failure loads the page anew.
 * @template Module
 * @param {Promise<Module>} module
 */
export async function loaded(module) {
  try {
    return await module;
  } catch (error) {
    // If loading anew has just failed to help, it would go on for ever.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (arrival?.type === "reload" && performance.now() < 10_000) throw error;
    await request("GET", "health");
    location.reload();
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  }
}
