#pragma once

#include "core/database/database_service.h"
#include "core/database/sources.h"
#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class AnalysisMode;

/// Takes findings out of the database: all those of a source, or those of one position.
class FindingActions : public AnalyseFeature {
    Q_OBJECT

public:
    FindingActions(BoardPlace& owner, Tabs& tabs, AnalysisMode& analysis);

private:
    void showSources();
    void askToForget();
    void erase(const std::function<bool(Database&, const std::stop_token&)>& work, const QString& success);

    AnalysisMode& m_analysis;
    NoticeHandle m_question{messages()};
    NoticeHandle m_positionQuestion{messages()};
    Task<DatabaseAnswer<QList<ListedSource>>> m_listing;
    Task<DatabaseAnswer<bool>> m_erasing;
};

} // namespace wuzi
