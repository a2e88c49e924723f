#pragma once

#include <QCoreApplication>
#include <QKeySequence>

#include <span>

namespace wuzi {

/// Everything that the user can ask of the window, and the menus that hold it.
// clang-format off
enum class Command : std::uint8_t {
    FileMenu, GameMenu, EditMenu, ViewMenu, StudyMenu, LanguageMenu, HelpMenu,
    NewRecord, Open, RecentMenu, Close, CloseOthers, Save, SaveAs, ExportPicture, PuzzleSets, CollectionMenu, ListGames, PreviousGame, NextGame, AddGame,
    MoreFileMenu, SaveOneGame, SaveBranch, Merge, Reopen, Revert, StudyCopy, UseLibrary, OwnPuzzles,
    DatabaseMenu, ImportFiles, ImportFolder, Collections, BrowseGames, Sources, ExportFindings, Settings, Quit,
    NewGame, PlayAgain, PlayComputer, OtherLevel, PlayFromHere, FriendMenu, Host, Join, CopyInvitation, Chat,
    Accept, Decline, Together, StopTogether, PutAside, LeaveFriend, Undo, Redo, Hint,
    ShowMe, MoveNow, Pass, Resign, OfferDraw, Pause, People,
    CopyPosition, CopyPicture, Paste, FindText, Browse, Comment, Flag, GoodMove, BadMove, MarkMenu, Triangle, Square, Circle, Cross, Label,
    OnlyMove, SkipMove, BranchMenu, KeepMoves, DropMoves, Promote, DeleteBranch, CopyBranch, PasteBranch,
    TurnMenu, RotateClockwise,
    RotateAnticlockwise, MirrorLeftRight, MirrorTopBottom, MirrorDiagonal, Details, EditScoreSheet, OpeningRuleMenu, SetOpeningRule,
    PlaceMenu, NextTab, PreviousTab, FirstPosition, PreviousMove, NextMove, LastMove, VariationMenu, ShowTree, PreviousVariation,
    NextVariation, Transposition, AutoPlay, OverlayMenu, RecordOverlay, EngineOverlay, GamesOverlay, MoveNumbers, MarkThreats, ListMoves, FullScreen,
    Review, ReviewAll, NextMistake, TryAgain,
    DeeperReview,
    ContinueCourse,
    TodaysPuzzle, Analyse, SolverMenu, FindWin, FindWinByFours,
    Prove, ProveToFile, CopyProofBranch, PlayProof, CloseProof, FindThreat, FindDefences,
    ToolsMenu, Prepare, FifthMoves, BalanceOne, BalanceTwo, AnalyseBranch, WriteLabels, ForgetFindings, AllMoves, FilterGames,
    RepertoireMenu, RepertoireAsBlack, RepertoireAsWhite, Train, Rehearse, CheckRepertoire,
    SetUp, EngineMenu, AddEngine, EngineSettingsMenu, RemoveEngineMenu, AnalystMenu, StartAnalyst, StopAnalyst,
    ReviewerMenu, StartReviewer, EngineLog, Match,
    PlayOut, StopMatch,
    SystemLanguage, Rules, Keys, About,
    SystemColours, LightColours, DarkColours, OwnPicture, Coordinates, ShowNextMoves, Animation,
    ConfirmClicks, Sound, Remarks, FoulLoses, ComputerResigns, ComputerPonders,
    GoToPlay, GoToLearn, GoToPuzzles, GoToAnalyse, GoToGames, GoToMe,
    None
};
// clang-format on

/// A row of the one table from which menus, buttons and the list of keys are made.
struct CommandRow {
    Q_DECLARE_TR_FUNCTIONS(wuzi::CommandRow)

public:
    enum Trait : std::uint16_t {
        IsMenu = 1,
        BeginsGroup = 2,
        /// Lists and text fields need the key for themselves, so it counts only where they leave it alone.
        YieldsKey = 4,
        IsOnAtFirst = 8,
        /// It runs in Analyse. Given in Play, it takes the game there first, if the game has what it needs.
        InAnalyse = 16,
        NeedsStones = 32,
        NeedsMoveOnBoard = 64,
        NeedsOpenPosition = 128,
        NeedsFourStones = 256
    };

    /// In the order of Command.
    static std::span<const CommandRow> all();
    static const CommandRow& of(Command command) { return all()[static_cast<std::size_t>(command)]; }

    bool has(Trait trait) const { return (traits & trait) != 0; }
    QList<QKeySequence> shortcuts() const;

    Command command;
    /// None for a menu of the menu bar, and for a command that is in no menu.
    Command menu;
    const char* text;
    /// The keys that it has on every system.
    const char* keys = nullptr;
    int traits = 0;
    /// Adds the system's own key, where that is another.
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
    /// For a switch that is remembered.
    const char* setting = nullptr;
};

} // namespace wuzi
