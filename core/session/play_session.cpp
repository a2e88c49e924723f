#include "core/session/play_session.h"

#include "core/game/game_info.h"
#include "core/game/opening_record.h"
#include "core/library/played_games.h"
#include "core/record/formats/sgf.h"

#include <QSettings>

namespace wuzi {

PlaySession::PlaySession(Workspace& workspace, PlayerFactory players, Keeping keeping,
                         const net::Surroundings& surroundings)
    : m_workspace(workspace),
      m_keeping(keeping),
      m_table(m_model, std::move(players)),
      m_network(m_model, m_table, workspace.dataFolder(),
                {.surroundings = surroundings,
                 .findGame = [&workspace](const GameId& id) { return workspace.library().open(id).game; }}),
      m_study(m_network, m_model,
              [this](const std::shared_ptr<SharedRecord>& lesson) { keepLesson(lesson); }),
      m_writer(m_worker, [this]() -> GatheredWriter::Write {
          return [file = m_file, point = m_point] { return point.writeTo(*file); };
      })
{
    if (keeping == Keeping::Nothing)
        return;
    connect(&m_model, &GameModel::gameStarted, this, &PlaySession::adoptGame);
    connect(&m_model, &GameModel::changed, this, &PlaySession::followModel);
    connect(&m_model, &GameModel::gameEnded, this, [this] {
        m_credit = people().credit(m_model.record());
        emit credited();
    });
    connect(&m_model, &GameModel::changed, this, [this] {
        if (!m_model.record().result().isOver())
            m_credit = {};
    });
    connect(&people(), &People::switched, this, &PlaySession::followPerson);
    connect(&people(), &People::changed, this, &PlaySession::followOwner);
    connect(&workspace.library(), &GameLibrary::notice, this, &PlaySession::notice);
    connect(&workspace.library(), &GameLibrary::failureChanged, this, &PlaySession::failureChanged);
    connect(&m_writer, &GatheredWriter::tried, this, &PlaySession::failureChanged);
}

PlaySession::~PlaySession()
{
    disconnect();
    m_model.disconnect(this);
    m_writer.finish();
}

bool PlaySession::resume()
{
    const auto point = m_keeping == Keeping::Everything ? takeFileOfCurrentPerson() : std::nullopt;
    const std::shared_ptr<SharedRecord> game = point ? gameAt(*point) : nullptr;
    if (!game || hasPassedOn(*point, *game)) {
        startBlank();
        return false;
    }
    const GameTree& tree = game->record().tree;
    m_model.open(game, tree.endOfLine(NodeId::Root));
    // Visiting the undone moves lets Redo find them.
    if (point->undone)
        m_model.goTo(point->undone->nodeIn(tree));
    m_model.goTo(point->shown ? point->shown->nodeIn(tree) : m_model.endOfGame());
    setSavedCopy(point->savedCopy);
    emit resumed();
    return true;
}

std::shared_ptr<SharedRecord> PlaySession::gameAt(const ResumePoint& point)
{
    using enum GameLibrary::Opened::Obstacle;
    GameLibrary& library = m_workspace.library();
    auto [game, obstacle] = library.open(point.game);
    if (obstacle == Damaged)
        return library.rescue(point.game);
    if (obstacle == Unreadable)
        emit notice(tr("Your last game’s file cannot be read. It is still at %1.")
                        .arg(QDir::toNativeSeparators(library.pathOf(point.game))));
    if (obstacle == InUse)
        emit notice(tr("Your last game is open in another window."));
    if (const Games unplayed = readSgf(point.unplayed.toUtf8()).games;
        obstacle == Missing && !unplayed.isEmpty()) {
        game = std::make_shared<SharedRecord>(unplayed.first());
        game->setId({QFileInfo(point.game.name).fileName()});
        library.add(game);
    }
    return game;
}

void PlaySession::takeSeat(const std::optional<net::Ticket>& wanted)
{
    if (wanted)
        m_network.beginOrResume(*wanted);
    else if (m_table.isShared() && !m_network.resume() && !m_model.record().result().isOver())
        startBlank();
}

void PlaySession::leaveFriend()
{
    m_network.leave();
    // Or the board would go on waiting for someone who was never there.
    if (m_table.isShared() && m_model.record().tree.moveCount() == 0)
        startBlank();
}

void PlaySession::putFriendAside()
{
    m_network.putAside();
    startBlank();
}

void PlaySession::keepLesson(const std::shared_ptr<SharedRecord>& lesson)
{
    GameRecord record = lesson->record();
    GameInfo{.plan = {{record.variant}},
             .start = QDateTime::currentDateTime(),
             .people = {people().currentId()},
             .isFromPosition = true}
        .writeTo(record);
    record.tree.setValue(NodeId::Root, "EV", tr("Lesson with %1").arg(m_network.peerName()));
    record.tree.setValue(NodeId::Root, PlayedGames::lessonProperty, "1");
    // The library files nothing that has only a root, and marks on a position are worth keeping too.
    if (record.isUnplayed())
        record.tree.addChild(NodeId::Root, Stone::None);
    m_workspace.library().add(lesson);
    lesson->replace(record);
}

void PlaySession::startBlank()
{
    m_model.startAtEnd(GameInfo{.start = QDateTime::currentDateTime()}.newRecord());
}

void PlaySession::start(const GamePlan& plan, Origin origin)
{
    begin({plan}, origin);
}

void PlaySession::begin(const GameInfo& info, Origin origin)
{
    const GamePlan& plan = info.plan;
    if (m_keeping == Keeping::Everything) {
        if (origin == Origin::SetUp)
            people().rememberPlan(plan);
        if (const std::optional<PlayerChoice> computer = plan.computerOpponent())
            people().rememberLevel(computer->level);
    }
    startChosen(forCurrentPerson(info).newRecord(), origin);
}

void PlaySession::startFrom(GameRecord line, const GamePlan& plan)
{
    const auto given = static_cast<int>(line.mainLine().size());
    forCurrentPerson({.plan = plan, .isFromPosition = true, .givenMoves = given}).writeTo(line);
    GameInfo::followSwaps(line,
                          OpeningHistory::of(line, line.tree.endOfLine(NodeId::Root)).opening.isSwapped());
    startChosen(line, Origin::Given);
}

void PlaySession::startChosen(const GameRecord& game, Origin origin)
{
    const auto shared = std::make_shared<SharedRecord>(game);
    m_chosen = shared;
    m_originOfChosen = origin;
    m_model.open(shared, game.tree.endOfLine(NodeId::Root));
}

/// Whoever plays alone is the current person, and a sparring partner is theirs.
GameInfo PlaySession::forCurrentPerson(GameInfo info) const
{
    info.start = QDateTime::currentDateTime();
    GamePlan& plan = info.plan;
    if (plan.loneHuman() == Stone::None || m_keeping == Keeping::Nothing)
        return info;
    const bool isBlack = plan.loneHuman() == Stone::Black;
    plan.blackName = plan.whiteName = {};
    (isBlack ? plan.blackName : plan.whiteName) = people().nameOf(people().currentId());
    if (PlayerChoice& other = isBlack ? plan.setup.white : plan.setup.black; other.tenths)
        other = people().sparring().player();
    return info;
}

GameInfo PlaySession::nextGame() const
{
    if (m_table.isShared() || !m_table.setup().variant.isPlayable())
        return {m_keeping == Keeping::Everything ? people().lastPlan() : GamePlan()};
    const GameInfo info = GameInfo::of(m_model.record());
    const Outcome result = m_model.record().result();
    // A game that was given up halfway is simply begun again, and so is a script's.
    return info.rematch(result.winner,
                        m_keeping == Keeping::Everything && info.plan.changesColours() && result.isOver());
}

GamePlan PlaySession::nextPlan() const
{
    return nextGame().plan;
}

PlaySession::Origin PlaySession::origin() const
{
    const GameInfo info = GameInfo::of(m_model.record());
    return !info.isFromPosition && info.plan.hasChoicesOf(people().lastPlan()) ? Origin::SetUp
                                                                               : Origin::Given;
}

GameInfo PlaySession::offeredGame() const
{
    if (m_keeping == Keeping::Everything && origin() == Origin::Given)
        return {people().lastPlan()};
    return nextGame();
}

GamePlan PlaySession::offeredPlan() const
{
    return offeredGame().plan;
}

void PlaySession::playAgain()
{
    if (!m_table.askForRematch())
        begin(nextGame(), origin());
}

void PlaySession::playAgainAs(const GamePlan& plan)
{
    GameInfo info = offeredGame();
    info.plan = plan;
    begin(info, Origin::SetUp);
}

QString PlaySession::continueGame(const GameId& id)
{
    if (id == m_model.shared()->id() && (m_table.link().isActive || !m_table.isShared()))
        return {};
    const auto [game, obstacle] = m_workspace.library().open(id);
    if (!game)
        return obstacle == GameLibrary::Opened::Obstacle::InUse
                   ? tr("That game is open in another window.")
                   : tr("That game cannot be continued, because its file is gone or cannot be read.");
    const bool isWithFriend = GameInfo::of(game->record()).plan.setup.hasRemote();
    if (isWithFriend && !m_network.gamesWithSeat().contains(id))
        return tr("That game cannot go on, because one of you has left it for good.");
    m_model.open(game, game->record().tree.endOfLine(NodeId::Root));
    if (isWithFriend)
        takeSeat({});
    return {};
}

void PlaySession::setSavedCopy(const QJsonObject& copy)
{
    m_savedCopy = copy;
    followModel();
}

void PlaySession::adoptGame()
{
    m_credit = {};
    if (m_model.shared()->id() != m_point.game)
        m_savedCopy = {};
    GameLibrary& library = m_workspace.library();
    if (const std::shared_ptr<SharedRecord>& game = m_model.shared(); game->id().isNull()) {
        GameInfo info = GameInfo::of(game->record());
        info.people = people().participantsIn(info.plan);
        // A game that names nobody is the first person's.
        if (info.people != Participants{People::firstId})
            m_model.note(NodeId::Root, {info.people.toProperty()});
        library.add(game);
    }
    library.flush();
    library.releaseUnused();
    if (m_keeping == Keeping::Everything && m_person != people().currentId())
        takeFileOfCurrentPerson();
}

void PlaySession::followModel()
{
    // Notes may wait for a second, but no move does.
    const std::pair played(m_model.endOfGame(), m_model.record().result());
    const bool hasMoved = std::exchange(m_played, played) != played;
    if (hasMoved)
        m_workspace.library().flush();
    if (const ResumePoint point = resumePoint(); m_file && point != m_point) {
        const bool isOnlyLooking =
            !hasMoved && point.game == m_point.game && point.savedCopy == m_point.savedCopy;
        m_point = point;
        isOnlyLooking ? m_writer.writeSoon() : m_writer.writeNow();
    }
}

ResumePoint PlaySession::resumePoint() const
{
    const GameRecord& record = m_model.record();
    ResumePoint point{.game = m_model.shared()->id(), .savedCopy = m_savedCopy};
    point.wasOwn = (point.game == m_point.game && m_point.wasOwn) ||
                   (m_person == people().currentId() && people().isOwn(GameInfo::of(record)));
    if (record.isUnplayed())
        point.unplayed = writeSgf(record);
    if (m_model.lastNode() != m_model.endOfGame())
        point.undone = RecordPlace::of(0, record.tree, m_model.lastNode());
    if (m_model.isLookingBack())
        point.shown = RecordPlace::of(0, record.tree, m_model.currentNode());
    return point;
}

void PlaySession::followPerson()
{
    // A game with a friend goes on, whoever is looking.
    if (m_table.link().isActive)
        return;
    const bool isWaitingForFirstMove = isChosen() && m_model.record().isBlank();
    const GamePlan plan = GameInfo::of(m_model.record()).plan;
    resume();
    // A lesson goes on too. There is room for one friend only, so a game with another is left to wait.
    if (m_network.state() == net::NetworkGame::State::Off)
        takeSeat({});
    else if (m_table.isShared() && !m_model.record().result().isOver())
        startBlank();
    // A game that has been chosen but not begun passes to a newcomer who has none going on.
    if (isWaitingForFirstMove && !m_table.link().isActive &&
        (m_model.record().isUnplayed() || m_model.record().result().isOver()))
        start(plan, m_originOfChosen);
}

void PlaySession::followOwner()
{
    followModel();
    // A game with a friend goes on, and its board stays with the person who began it.
    if (m_table.link().isActive || m_person != people().currentId() ||
        !hasPassedOn(m_point, *m_model.shared()))
        return;
    const QString owner = people().nameOf(people().ownerOf(GameInfo::of(m_model.record()).people));
    startBlank();
    emit notice(tr("The game that was on the board is back among %1’s games.").arg(owner));
}

bool PlaySession::hasPassedOn(const ResumePoint& point, const SharedRecord& game) const
{
    return point.wasOwn && !people().isOwn(GameInfo::of(game.record()));
}

std::optional<ResumePoint> PlaySession::takeFileOfCurrentPerson()
{
    m_writer.finish();
    m_lastGames[m_person] = m_point.game;
    m_person = people().currentId();
    m_file = std::make_shared<SlotFile>(ResumePoint::fileOf(m_workspace.dataFolder(), m_person));
    m_point = {};
    return ResumePoint::take(*m_file, m_lastGames.value(m_person));
}

void PlaySession::finishWriting()
{
    m_workspace.library().finish();
    m_writer.finish();
}

QString PlaySession::failure() const
{
    const QString ofGames = m_workspace.library().failure();
    const QString cause = ofGames.isEmpty() ? m_writer.error() : ofGames;
    if (cause.isEmpty())
        return {};
    return tr("Your game cannot be saved in %1 (%2). You can play on, and Wuzi keeps trying.")
        .arg(QDir::toNativeSeparators(m_workspace.dataFolder().absolutePath()), cause);
}

} // namespace wuzi
