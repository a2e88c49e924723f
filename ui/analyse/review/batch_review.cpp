#include "ui/analyse/review/batch_review.h"

#include "core/game/game_info.h"
#include "core/preparation/outside_review.h"
#include "core/record/move_text.h"
#include "core/study/stored_review.h"
#include "core/study/study_wording.h"
#include "ui/analyse/review/batch_summary_dialog.h"
#include "ui/place/recent_files.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace wuzi {

BatchReview::BatchReview(BoardPlace& owner, Tabs& tabs) : AnalyseFeature(owner, tabs)
{
    const auto reviewAll = [this] {
        QList<int> all(document().gameCount());
        std::iota(all.begin(), all.end(), 0);
        reviewOfDocument(all);
    };
    bind(Command::ReviewAll,
         {reviewAll, [this] { return document().gameCount() > 1 || !model().record().isUnplayed(); }});
    connect(&m_reviewing, &AnyTask::progressed, this, [this](int percent) {
        m_row.setProgress(static_cast<int>((100 * m_next + percent) / m_games.size()));
    });
}

void BatchReview::reviewOfDocument(const QList<int>& games)
{
    if (!document().gameId().isNull())
        return reviewMine({document().gameId()});
    const QList<int> order = document().order();
    const Draft::Entry home{document().draftKey(), {}, document().source().path};
    const QString name = printable(document().name());
    QList<BatchGame> added;
    for (const int game : games)
        added << BatchGame{.document = &document(),
                           .slot = order.at(game),
                           .home = home,
                           .title = tr("%1, game %2").arg(name, QString::number(game + 1))};
    add(added);
}

void BatchReview::reviewMine(const QList<GameId>& ids)
{
    QList<BatchGame> added;
    for (const GameId& id : ids)
        added << BatchGame{.id = id, .title = printable(id.name)};
    add(added);
}

void BatchReview::add(const QList<BatchGame>& games)
{
    if (m_reviewing.isRunning()) {
        m_games += games;
        return messages().say(tr("These games will be reviewed after the others."));
    }
    m_notice.close();
    m_games = games;
    m_next = 0;
    reviewNext();
}

void BatchReview::reviewNext()
{
    m_held.reset();
    for (; m_next < m_games.size(); ++m_next) {
        m_held = recordOf(m_games[m_next]);
        if (m_held)
            break;
    }
    if (!m_held)
        return end();
    m_row.start(tr("Reviewing game %L1 of %L2…").arg(m_next + 1).arg(m_games.size()), [this] { end(); });
    m_row.setProgress(static_cast<int>(100 * m_next / m_games.size()));
    m_reviewing.start(
        [game = m_held->kept()](const TaskRun& run) {
            if (Review stored = readReview(game); stored.isComplete() || stored.moves.empty())
                return stored;
            return reviewGame(Review::of(game, game.tree.endOfLine(NodeId::Root)),
                              {.nodes = ReviewEffort::usualNodes}, run.stop(), [&](const Review& sofar) {
                                  run(100 * sofar.reviewedCount() / static_cast<int>(sofar.moves.size()));
                              });
        },
        [this](const Review& review) { take(review); });
}

std::shared_ptr<SharedRecord> BatchReview::recordOf(BatchGame& game) const
{
    if (!game.id.isNull()) {
        GameLibrary& library = shell().workspace().library();
        library.releaseUnused();
        std::shared_ptr<SharedRecord> record = library.open(game.id).game;
        if (!record)
            game.state = BatchGame::State::Unavailable;
        return record;
    }
    if (game.document && game.document->order().contains(game.slot))
        return game.document->recordIn(game.slot);
    game.state = game.document ? BatchGame::State::Unavailable : BatchGame::State::TabClosed;
    return nullptr;
}

void BatchReview::take(const Review& review)
{
    BatchGame& game = m_games[m_next];
    const std::shared_ptr<SharedRecord> shared = recordOf(game);
    if (!shared)
        return reviewNext();
    const GameRecord record = shared->kept();
    const Review stored = readReview(record);
    // The game has been edited meanwhile, so it is reviewed as it stands now.
    if (!stored.isComplete() && !stored.isOfSameLine(review))
        return reviewNext();
    const GameInfo info = GameInfo::of(record);
    if (!game.id.isNull())
        game.title = info.title();
    else if (!record.playerName(Stone::Black).isEmpty() || !record.playerName(Stone::White).isEmpty())
        game.title += " · " + info.title();
    if (stored.moves.empty()) {
        game.state = BatchGame::State::NoMoves;
    } else {
        game.state = stored.isComplete() ? BatchGame::State::HadReview : BatchGame::State::Reviewed;
        const Review& shown = stored.isComplete() ? stored : review;
        game.remark = StudyWording::sentences(StudyWording::summary(shown), StudyWording::earlyEnd(shown));
    }
    if (game.state == BatchGame::State::Reviewed)
        store(*shared, game, review);
    ++m_next;
    reviewNext();
}

void BatchReview::store(SharedRecord& shared, const BatchGame& game, const Review& review)
{
    // Moves that the user is only trying stay so, and no line of the review may hang on them.
    GameRecord record = shared.kept();
    storeReview(record, review);
    if (shared.tried() != NodeId::None)
        record.tree.attach(shared.tried(), std::numeric_limits<int>::max());
    if (game.document)
        game.document->history().forgetUndoneIn(game.slot);
    else
        tabs().forgetUndoneIn(game.id);
    shared.replace(record);
    for (const Discovery& discovery : discoveriesOf(review))
        database().keep(discovery);
    emit gameReviewed(record, review);
}

void BatchReview::end()
{
    m_reviewing.cancel();
    m_row.end();
    m_held.reset();
    shell().workspace().library().releaseUnused();
    const auto count = [this](BatchGame::State state) {
        return std::ranges::count(m_games, state, &BatchGame::state);
    };
    const qsizetype reviewed = count(BatchGame::State::Reviewed);
    const qsizetype hadReview = count(BatchGame::State::HadReview);
    const auto word = [reviewed, hadReview, all = m_games.size(), hasSummary = m_next > 0] {
        QString text = tr("Games reviewed: %L1 of %L2.").arg(reviewed).arg(all);
        if (hadReview > 0)
            text = StudyWording::sentences(text, tr("Reviewed earlier: %L1.").arg(hadReview));
        return OfferWords{text, hasSummary ? tr("Show the s&ummary") : QString()};
    };
    // A notice and no dialog, since the user may be in the middle of other work.
    m_notice.offer(word, [this] { showSummary(); });
}

void BatchReview::showSummary()
{
    const QList<BatchGame> games = m_games.first(m_next);
    auto* dialog = new BatchSummaryDialog(games, &window());
    connect(dialog, &BatchSummaryDialog::gameChosen, this, [this, games](int index) { show(games[index]); });
    openDialog(dialog);
}

void BatchReview::show(const BatchGame& game)
{
    const auto arrive = [this, game] {
        shell().show(place());
        if (const qsizetype index = document().order().indexOf(game.slot); index >= 0)
            editor().showGame(static_cast<int>(index));
        if (readReview(model().record(), model().record().tree.endOfLine(model().currentNode())).isComplete())
            shell().runUnlessOn(Command::Review);
        if (!m_reviewing.isRunning())
            m_notice.offer(
                [title = game.title] {
                    return OfferWords{title, tr("Show the s&ummary")};
                },
                [this] { showSummary(); });
    };
    shell().ifOpen(place(), [&] {
        if (!game.id.isNull())
            tabs().openGame(game.id, arrive);
        else if (game.document)
            tabs().show(tabs().indexOf(game.document), arrive);
        else if (game.home.path.isEmpty())
            tabs().openDraft(game.home, arrive);
        else
            tabs().openFile(RecentFiles(settings()).sourceFor(game.home.path), arrive);
    });
}

} // namespace wuzi
