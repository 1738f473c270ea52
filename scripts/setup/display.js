/** @import { Command } from '../terminal.js' */

export const VIRTUAL_SCREEN = '1920x1200x24'

/**
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 */
export function hasDisplay(platform = process.platform, env = process.env) {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY)
}

/**
 * The command, under Xvfb when there is no display.
 * @param {Command} command
 * @returns {Command}
 */
export function withDisplay(command) {
  if (hasDisplay()) return command
  return ['xvfb-run', '--auto-servernum', `--server-args=-screen 0 ${VIRTUAL_SCREEN}`, ...command]
}
