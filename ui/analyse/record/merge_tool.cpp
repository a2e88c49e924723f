#include "ui/analyse/record/merge_tool.h"

#include "core/document/additions.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/place/recent_files.h"

#include <QFileInfo>

namespace wuzi {

MergeTool::MergeTool(AnalysePlace& owner) : AnalyseFeature(owner)
{
    const auto ask = [this] {
        askForRecord(shell(), tr("Merge another record into this one"),
                     [this](const QString& path) { start(path); });
    };
    bind(Command::Merge, {ask, [this] { return !m_merging.isRunning() && !history().isBusy(); }});
    const auto giveUp = [this] {
        if (!m_merging.isRunning())
            return;
        m_merging.cancel();
        m_notice.show(tr("Nothing was merged, because the record changed meanwhile."));
    };
    connect(&model(), &GameModel::recordChanged, this, giveUp);
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, giveUp);
}

MergeTool::Merged MergeTool::merge(const GameRecord& record, const RecordSource& source,
                                   const Progress& progress)
{
    // Reading is about half of the work.
    const ReadResult read = readRecordFile(
        source.path, {.variant = record.variant, .encoding = source.encoding, .progress = [&](int percent) {
                          return progress(percent / 2);
                      }});
    Merged merged{.record = record, .notices = read.notices};
    const auto addGames = [&](GameRecord& changed) {
        for (qsizetype index = 0; index < read.games.size(); ++index) {
            const auto report = [&](int percent) {
                return progress(50 + static_cast<int>((100 * index + percent) / read.games.size() / 2));
            };
            if (!report(0))
                return;
            if (startAlike(changed, read.games[index])) {
                mergeRecord(changed, read.games[index], merged.tally, report);
                ++merged.games;
            }
        }
    };
    merged.edit = prepareAdditions(merged.record, tr("merging"), addGames);
    merged.edit.touchesEveryNode = true;
    merged.edit.apply(merged.record);

    merged.notices << read.error << merged.tally.notices();
    if (read.hasBadText)
        merged.notices
            << tr("Some text is not valid %1, so names and comments may be wrong.").arg(read.encoding);
    if (merged.games < read.games.size())
        merged.notices << tr("Games left out, because they start from another position or board: %L1.")
                              .arg(read.games.size() - merged.games);
    merged.notices.removeAll(QString());
    return merged;
}

void MergeTool::start(const QString& path)
{
    place().leaveFiledGameAlone();
    history().dropTried();
    m_notice.close();
    const QString name = printable(QFileInfo(path).fileName());
    m_merging.start([record = model().record(), source = RecentFiles(settings()).sourceFor(path)](
                        const Progress& progress) { return merge(record, source, progress); },
                    [this, name](const Merged& merged) { take(merged, name); });
    messages().showProgress(m_merging, tr("Merging “%1”…").arg(name), [this] {
        m_merging.cancel();
        place().say(tr("Nothing was merged."));
    });
}

void MergeTool::take(const Merged& merged, const QString& name)
{
    if (merged.record.tree != model().record().tree) {
        history().adopt(merged.record, merged.edit);
        place().showTable();
        place().say(tr("Merged. New moves: %L1. Comments joined: %L2. Undo takes it all back.")
                        .arg(merged.tally.movesAdded)
                        .arg(merged.tally.commentsAdded));
    } else if (merged.games > 0) {
        place().say(tr("This record already has everything in “%1”.").arg(name));
    } else {
        place().object(tr("Nothing was merged."));
    }
    if (!merged.notices.isEmpty())
        m_notice.show(tr("%1: %2").arg(name, printable(merged.notices.join(u' '))));
}

} // namespace wuzi
