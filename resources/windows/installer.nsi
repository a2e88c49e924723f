; Installs for the present user alone, so it needs no administrator. Games and settings outlast it.
; makensis -DFILES=FOLDER -DVERSION=1.2.3 -DOUT=FILE installer.nsi
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Wuzi"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Wuzi"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wuzi"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Wuzi"
VIAddVersionKey FileDescription "Wuzi Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Wuzi project, under the MIT licence"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON wuzi.ico
!define MUI_UNICON wuzi.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\wuzi.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString RecordType ${LANG_ENGLISH} "Gomoku or Renju record"
LangString RecordType ${LANG_SIMPCHINESE} "五子棋棋谱"
LangString RecordType ${LANG_TRADCHINESE} "五子棋棋譜"
LangString CloseFirst ${LANG_ENGLISH} "Wuzi is running. Close it, and then choose Retry."
LangString CloseFirst ${LANG_SIMPCHINESE} "五子正在运行。请先关闭它，然后选择“重试”。"
LangString CloseFirst ${LANG_TRADCHINESE} "五子正在執行。請先關閉它，然後選擇「重試」。"

; A program that runs can be neither replaced nor removed, and Windows shows that by refusing to open it for writing.
!macro AwaitEnd PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend
!macro AwaitEndOfAll
    !insertmacro AwaitEnd wuzi
    !insertmacro AwaitEnd wuzi-cli
    !insertmacro AwaitEnd pbrain-wuzi
!macroend

; Wuzi is offered under Open with. It takes no extension from another program.
!macro Offer EXTENSION
    WriteRegStr HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" Wuzi.Record ""
!macroend
!macro Withdraw EXTENSION
    DeleteRegValue HKCU "Software\Classes\.${EXTENSION}\OpenWithProgids" Wuzi.Record
!macroend
!macro ForEachExtension ACTION
    !insertmacro ${ACTION} sgf
    !insertmacro ${ACTION} lib
    !insertmacro ${ACTION} psq
    ; SHCNE_ASSOCCHANGED
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro AwaitEndOfAll
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Wuzi.lnk" "$INSTDIR\wuzi.exe"

    WriteRegStr HKCU "Software\Classes\Wuzi.Record" "" "$(RecordType)"
    WriteRegStr HKCU "Software\Classes\Wuzi.Record\DefaultIcon" "" "$INSTDIR\wuzi.exe,0"
    WriteRegStr HKCU "Software\Classes\Wuzi.Record\shell\open\command" "" '"$INSTDIR\wuzi.exe" "%1"'
    !insertmacro ForEachExtension Offer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "Wuzi"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\wuzi.exe,0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Wuzi project"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro AwaitEndOfAll
    !insertmacro ForEachExtension Withdraw
    DeleteRegKey HKCU "Software\Classes\Wuzi.Record"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\Wuzi.lnk"
    Delete "$INSTDIR\uninstall.exe"
    ; It names each file that was installed, since the folder may hold the user's own too.
    !include "${FILES}.nsh"
    RMDir "$INSTDIR"
SectionEnd
