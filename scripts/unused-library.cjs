// Takes the place of the libraries that electron.vite.config.ts leaves out of the build.
module.exports = {}
