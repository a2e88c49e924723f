#pragma once

#include "core/puzzles/exercise.h"
#include "ui/analyse/analyse_feature.h"
#include "ui/analyse/review/moments_panel.h"
#include "ui/place/line_show.h"

namespace wuzi {

/// Takes someone through at most three moments of their game. Each is a question on the board before it is
/// an answer. It changes no record, and a step through the game leaves it for the review of every move.
class MomentsMode : public AnalyseFeature {
    Q_OBJECT

public:
    MomentsMode(BoardPlace& owner, Tabs& tabs);

    /// `review` is complete, and of the game on the board, in which the person held `colour`.
    void open(const Review& review, Stone colour);
    void close();

signals:
    void everyMoveWanted();
    /// The game has no moment to show.
    void noneFound();
    void solved();
    void lessonWanted(int lesson);
    void playOnWanted(const wuzi::GameRecord& game, wuzi::NodeId node);
    void playAgainWanted(const wuzi::GameRecord& game, const wuzi::GameId& id);

private:
    void updateTexts() override;
    void bindCommands();
    bool isShown() const { return side().isInFront(m_panel); }
    /// Null at the last word.
    const Moment* moment() const { return m_index < std::ssize(m_moments) ? &m_moments[m_index] : nullptr; }
    NodeId nodeBefore(const Moment& moment) const;
    bool isAsking() const;
    void makePanel();
    void dropPanel();
    void followPanel();
    void goTo(int index);
    void showMe();
    void showStep();
    MomentsPanel::Step stepOf(const Moment& moment) const;
    MomentsPanel::Step lastWord() const;
    /// The lesson of the first error.
    std::optional<int> lessonToPractise() const;
    QString resultLine() const;

    Review m_review;
    Stone m_colour = Stone::None;
    Moments m_moments;
    int m_index = 0;
    /// Where the model stands for the moment in hand; NodeId::None while the panel is not in front.
    NodeId m_node = NodeId::None;
    /// The moment in hand has been played out.
    bool m_isTold = false;
    Exercise m_exercise;
    LineShow m_show{board()};
    MomentsPanel* m_panel = nullptr;
    Task<Moments> m_finding;
};

} // namespace wuzi
