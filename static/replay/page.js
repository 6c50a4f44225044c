export async function open(/** @type {string} */ _id) {}
