# electron-builder leaves a copy of the installer in %LOCALAPPDATA%\hilo-updater, for an updater that HiLo does not have.
!macro customInstall
  ${if} $installMode == "all"
    SetShellVarContext current
  ${endIf}
  Delete "$LOCALAPPDATA\${APP_INSTALLER_STORE_FILE}"
  RMDir "$LOCALAPPDATA\hilo-updater"
  ${if} $installMode == "all"
    SetShellVarContext all
  ${endIf}
  ClearErrors
!macroend
