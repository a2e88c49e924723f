#pragma once

#include "core/record/record_merge.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class Workbench;

/// Merges another file, or what has been copied, into the open record, in the background, as one step of the
/// history.
class MergeTool : public AnalyseFeature {
    Q_OBJECT

public:
    MergeTool(BoardPlace& owner, Tabs& tabs, Workbench& bench);

private:
    struct Merged {
        GameRecord record{};
        RecordEdit edit{};
        MergeTally tally{};
        qsizetype games = 0;
        QStringList notices{};
    };

    using Reading = std::function<ReadResult(const ReadOptions&)>;

    static Merged merge(const GameRecord& record, const Reading& reading, const Progress& progress);
    void mergeFile(const QString& path);
    void paste();
    void start(const QString& name, const Reading& reading);
    void take(const Merged& merged, const QString& name);

    Workbench& m_bench;
    NoticeHandle m_notice{messages()};
    Task<Merged> m_merging;
};

} // namespace wuzi
