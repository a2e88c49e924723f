#pragma once

#include "ui/analyse/analyse_feature.h"

namespace wuzi {

class AnalysisMode;

/// Enters what a tournament's record has: the score sheet, the opening rule, and one's own marks.
class ScoreSheetTool : public AnalyseFeature {
    Q_OBJECT

public:
    ScoreSheetTool(BoardPlace& owner, Tabs& tabs, AnalysisMode& analysis);

private:
    void editSheet();
    void addGame();
    void listProtocols(QMenu& menu);
    void stateProtocol(const QString& name);
    /// Whether a change has left fewer moves with a review.
    bool tellOfLostReview(qsizetype reviewedBefore);
    void prepare();
    /// Gives the move `mark`, then `mark` twice, and then none.
    void cycleMark(const QString& mark);

    AnalysisMode& m_analysis;
    /// The user has asked to prepare, and is choosing the rule for it.
    bool m_preparesNext = false;
};

} // namespace wuzi
