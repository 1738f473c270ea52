import { FuseV1Options } from '@electron/fuses'

/** @type {Record<FuseV1Options, boolean>} */
export const FUSES = {
  [FuseV1Options.RunAsNode]: false,
  // HiLo keeps no cookies, and encrypting them would ask for the user's keychain.
  [FuseV1Options.EnableCookieEncryption]: false,
  [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: false,
  [FuseV1Options.EnableNodeCliInspectArguments]: false,
  [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: true,
  [FuseV1Options.OnlyLoadAppFromAsar]: true,
  [FuseV1Options.LoadBrowserProcessSpecificV8Snapshot]: false,
  [FuseV1Options.GrantFileProtocolExtraPrivileges]: false,
  // HiLo runs no WebAssembly, so V8 needs no signal handler to make its bounds checks cheap.
  [FuseV1Options.WasmTrapHandlers]: false,
}
