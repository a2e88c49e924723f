#pragma once

#include "core/record/record_merge.h"
#include "core/support/task.h"
#include "ui/analyse/analyse_place.h"

namespace wuzi {

/// Merges another file into the open record, in the background, as one step of the history.
class MergeTool : public AnalyseFeature {
    Q_OBJECT

public:
    explicit MergeTool(AnalysePlace& owner);

private:
    struct Merged {
        GameRecord record{};
        RecordEdit edit{};
        MergeTally tally{};
        qsizetype games = 0;
        QStringList notices{};
    };

    static Merged merge(const GameRecord& record, const RecordSource& source, const Progress& progress);

    void start(const QString& path);
    void take(const Merged& merged, const QString& name);

    NoticeHandle m_notice{messages()};
    Task<Merged> m_merging;
};

} // namespace wuzi
