#include "core/prover/prover.h"

#include "core/checker/proof_check.h"
#include "core/engine/win_chance.h"
#include "core/proof/proof_file.h"
#include "core/prover/proof_search.h"
#include "core/record/move_text.h"
#include "core/support/replacement.h"
#include "core/support/safe_files.h"

#include <QDir>
#include <QThread>

#include <condition_variable>
#include <thread>

namespace wuzi {
namespace {

constexpr std::uint64_t firstEffort = 20'000;
/// Each round gives the replies that are left four times the effort.
constexpr int mostRounds = 6;
constexpr std::size_t provingTableBytes = std::size_t{256} << 20;
constexpr std::uint64_t favouriteNodes = 500'000;
constexpr double leastChanceToProve = 0.7;
constexpr std::size_t mostStoredBytes = ProofFile::mostBytes - (ProofFile::mostBytes >> 4);

/// Keeps a store's nodes in a file as they come.
class Journal {
public:
    Journal(const QString& path, const ProofClaim& claim, engine::ProofStore& store)
        : m_file(path), m_claim(claim), m_store(store)
    {
    }

    QString path() const { return m_file.fileName(); }

    /// Takes up what the file holds, or else begins it. Gives the proof if that is finished.
    Prover::Outcome open(const std::stop_token& stop)
    {
        if (!holdsClaim()) {
            if (const QString error = ProofFile::writeClaim(path(), m_claim); !error.isEmpty())
                return {.error = error};
        }
        ProofFile::Reading reading = ProofFile::read(
            path(), [&](int /*percent*/) { return !stop.stop_requested(); },
            [this](std::string_view work) { return m_store.takeJournal(work); });
        if (!reading.error.isEmpty())
            return {.error = reading.error};
        if (reading.isFinished)
            return {std::make_shared<const Proof>(std::move(reading.proof))};
        m_next = m_store.size();
        m_length = reading.soundBytes;
        return {.error = m_file.resize(m_length) ? QString() : m_file.errorString()};
    }

    QString catchUp()
    {
        if (path().isEmpty())
            return {};
        QString error = m_file.size() == m_length && holdsClaim() ? QString() : beginAgain();
        if (error.isEmpty() && !m_file.open(QFile::WriteOnly | QFile::Append))
            error = m_file.errorString();
        for (const std::uint32_t end = m_store.size(); error.isEmpty() && m_next < end;)
            error = ProofFile::appendWork(m_file, m_store.journalFrom(m_next));
        // An open file would not show that another has taken its name.
        m_file.close();
        m_length = m_file.size();
        return error;
    }

private:
    bool holdsClaim() const { return Prover::winnerInFile(path(), m_claim.start()) == m_claim.winner; }

    /// Another program has deleted the file, or has put something else there, which is left alone.
    QString beginAgain()
    {
        m_file.setFileName(pathForLongWork(path(), false));
        m_next = 0;
        return ProofFile::writeClaim(path(), m_claim);
    }

    QFile m_file;
    const ProofClaim& m_claim;
    engine::ProofStore& m_store;
    std::uint32_t m_next = 0;
    qint64 m_length = 0;
};

/// The threads of one proof. Destroying it stops them.
class Crew {
public:
    Crew(const Prover& order, engine::ProofStore& store)
        : m_order(order),
          m_team(store, provingTableBytes),
          m_working(order.threads > 0 ? order.threads : QThread::idealThreadCount())
    {
        for (int count = m_working; count > 0; --count)
            m_threads.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }

    /// False once there is nothing more to wait for.
    bool waitAWhile(const std::stop_token& stop)
    {
        std::unique_lock lock(m_mutex);
        return !m_changed.wait_for(lock, stop, std::chrono::seconds(1), [this] {
            return m_root || m_working == 0;
        }) && !stop.stop_requested();
    }

    ProofProgress progress()
    {
        const std::scoped_lock lock(m_mutex);
        m_progress.positions = m_team.store().size();
        return m_progress;
    }

    std::optional<ProofAnswer> finish()
    {
        for (std::jthread& thread : m_threads)
            thread.request_stop();
        m_threads.clear();
        return m_root;
    }

private:
    void work(const std::stop_token& stop)
    {
        engine::ProofSearch search(m_order.claim.start(), m_order.claim.winner, m_team, stop);
        std::optional<engine::Won> won;
        for (int round = 0; round < mostRounds && !won && !stop.stop_requested(); ++round) {
            won = search.run(firstEffort << 2 * round, m_order.firstMove,
                             [&](int replies, const std::vector<Point>& open) {
                                 const std::scoped_lock lock(m_mutex);
                                 // A stop leaves replies unanswered that had been proven.
                                 if (!stop.stop_requested() &&
                                     (replies != m_progress.replies || open.size() < m_progress.open.size()))
                                     m_progress = {replies, open};
                             });
        }
        const std::scoped_lock lock(m_mutex);
        if (won)
            m_root = won->answer;
        --m_working;
        m_changed.notify_all();
    }

    const Prover& m_order;
    engine::ProofTeam m_team;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    int m_working;
    ProofProgress m_progress;
    std::optional<ProofAnswer> m_root;
    std::vector<std::jthread> m_threads;
};

/// A file can say anything, so a proof that rests on one is checked before it is given out.
Prover::Outcome checked(Prover::Outcome outcome, const std::stop_token& stop)
{
    if (!outcome.proof)
        return outcome;
    const ProofCheck check =
        ProofCheck::of(*outcome.proof, [&](int /*percent*/) { return !stop.stop_requested(); });
    return check.isValid() ? outcome : Prover::Outcome{.error = check.sentence(), .path = outcome.path};
}

} // namespace

Stone Prover::likelyWinner(const Position& position, const std::stop_token& stop)
{
    const SearchReport report = Search().runUntil(stop, {position, {.nodes = favouriteNodes}});
    if (report.lines.empty())
        return Stone::None;
    // A search does not weigh a move that has no rival.
    if (report.depth <= 1 && !report.lines.front().score.isProven() && !stop.stop_requested()) {
        Position next = position;
        next.play(*report.bestMove());
        return likelyWinner(next, stop);
    }
    const double chance = winChance(report.lines.front().score, position.variant().rule);
    if (std::max(chance, 1 - chance) < leastChanceToProve)
        return Stone::None;
    return chance >= leastChanceToProve ? position.toMove() : opponent(position.toMove());
}

Stone Prover::winnerInFile(const QString& path, const Position& position)
{
    const ProofFile::Reading reading = ProofFile::readClaim(path);
    return reading.error.isEmpty() && reading.proof.claim.start() == position ? reading.proof.claim.winner
                                                                              : Stone::None;
}

QString Prover::sentence(const ProofProgress& progress)
{
    constexpr std::size_t mostNamed = 12;
    if (progress.replies == 0)
        return tr("Positions proven: %L1.").arg(progress.positions);
    QStringList open;
    for (const Point point : std::span(progress.open).first(std::min(progress.open.size(), mostNamed)))
        open << toQString(point);
    if (progress.open.size() > mostNamed)
        open << "…";
    return tr("%1 of %2 replies are refuted, with %L3 positions. Still open: %4")
        .arg(progress.replies - std::ssize(progress.open))
        .arg(progress.replies)
        .arg(progress.positions)
        .arg(open.join(u' '));
}

Prover::Outcome Prover::run(const std::stop_token& stop,
                            const std::function<void(const ProofProgress&)>& onProgress) const
{
    engine::ProofStore store(claim.line.variant.size);
    StoreLock lock(path);
    Journal journal(path, claim, store);
    Outcome outcome;
    if (!path.isEmpty()) {
        // The lock would make the folder.
        if (!QFileInfo(path).dir().exists())
            return {.error = tr("There is no such folder.")};
        if (lock.take() == StoreLock::State::Busy)
            return {.error = tr("Another program is at work on that proof.")};
        outcome = journal.open(stop);
        outcome.path = path;
    }
    if (outcome.proof || !outcome.error.isEmpty() || claim.start().outcome().isOver())
        return checked(outcome, stop);
    const bool goesOn = store.size() > 0;

    Crew crew(*this, store);
    while (outcome.error.isEmpty() && crew.waitAWhile(stop)) {
        outcome.error = journal.catchUp();
        if (store.size() > ProofFile::mostPositions || store.bytes() > mostStoredBytes)
            outcome.error = tr("The proof has outgrown the limit of %L1 positions or %2 GiB.")
                                .arg(ProofFile::mostPositions)
                                .arg(ProofFile::mostBytes >> 30);
        if (onProgress)
            onProgress(crew.progress());
    }
    std::optional<ProofAnswer> root = crew.finish();
    outcome.progress = crew.progress();
    if (outcome.error.isEmpty())
        outcome.error = journal.catchUp();
    outcome.path = journal.path();
    if (!root)
        return outcome;
    ProofGraph graph = store.graph().reachableFrom(*root);
    outcome.proof = std::make_shared<const Proof>(Proof{claim, std::move(graph), *root});
    outcome.error = path.isEmpty() ? QString() : ProofFile::write(outcome.path, *outcome.proof);
    return goesOn ? checked(outcome, stop) : outcome;
}

} // namespace wuzi
