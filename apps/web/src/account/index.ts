export { reducesMotion, useSettings } from './settings/device-settings';
export { changeSettings, SettingsSync } from './settings/settings-sync';
