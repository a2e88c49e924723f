#include "ui/window/together_mode.h"

#include "core/net/network_wording.h"
#include "ui/analyse/analyse_place.h"
#include "ui/analyse/record/open_actions.h"
#include "ui/play/network_mode.h"
#include "ui/play/play_place.h"
#include "ui/play/widgets/chat_panel.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace wuzi {

TogetherMode::TogetherMode(Shell& shell, PlayPlace& play, AnalysePlace& analyse, PlaySession& session)
    : Feature(shell), m_play(play), m_analyse(analyse), m_network(session.network()), m_study(session.study())
{
    shell.bind(Command::Together,
               {[this] { share(m_play.model()); }, [this] { return m_study.isPossible(); }}, &analyse, &play);
    shell.bind(
        Command::Together,
        {.run = [this] { share(m_analyse.model()); },
         .text =
             [this] { return m_study.isPossible() ? QString() : tr("Invite a friend &to this position…"); }},
        &analyse, &analyse);
    bindAnywhere(Command::StopTogether, {[this] { m_study.stop(); }, [this] { return m_study.isOn(); }});
    shell.bind(Command::Chat,
               {.run = [this] { m_chat->focusEntry(); }, .holdsWhile = [this] { return m_study.isOn(); }},
               &analyse, &analyse);

    connect(&m_study, &net::JointStudy::began, this, &TogetherMode::takeUp);
    connect(&m_study, &net::JointStudy::changed, this, &TogetherMode::followFriend);
    connect(&m_study, &net::JointStudy::stopped, this, [this](bool isFriendsWish) {
        m_invitation.close();
        showCard();
        if (isFriendsWish)
            messages().say(
                tr("%1 has stopped. What you tried and marked is kept in Games.").arg(m_network.peerName()));
    });
    connect(
        qApp, &QApplication::focusChanged, this,
        [this] {
            if (isOnBoard() && !m_wasOnBoard)
                followFriend();
        },
        Qt::QueuedConnection);
    connect(&analyse.model(), &GameModel::changed, this, &TogetherMode::followBoard);
    connect(&analyse.tabs(), &Tabs::changed, this, &TogetherMode::keepEveryMove, Qt::QueuedConnection);
    connect(&m_network, &net::NetworkGame::changed, this, [this] {
        if (m_network.state() == net::NetworkGame::State::Off) {
            m_lesson.reset();
            if (m_chat)
                m_chat->clear();
        }
        showCard();
    });
    connect(&m_network, &net::NetworkGame::met, this, [this] {
        if (const auto lesson = std::exchange(m_lesson, nullptr))
            m_study.begin(lesson, m_lessonNode);
    });
}

void TogetherMode::updateTexts()
{
    if (m_chat)
        m_chat->retranslate();
    showCard();
}

void TogetherMode::share(const GameModel& source)
{
    // In Play, the command leads back to what the two are looking at.
    if (m_study.isOn() && &source == &m_play.model())
        return openRecord();
    if (m_study.isPossible())
        return m_study.begin(source.shared(), source.currentNode());
    m_play.network().inviteToLesson([this, record = source.record(), node = source.currentNode()] {
        m_lesson = std::make_shared<SharedRecord>(record);
        m_lessonNode = node;
    });
}

void TogetherMode::takeUp(bool isFriendsWish)
{
    if (!m_card)
        makeCard();
    m_wasOnBoard = false;
    showCard();
    // Someone who has gone on to a puzzle is not pulled away from it.
    if (!isFriendsWish || m_play.isInFront() || m_analyse.isInFront())
        openRecord();
    else
        m_invitation.offer(
            [name = m_network.peerName()] {
                return OfferWords{tr("%1 wants to show you something.").arg(name), tr("Loo&k")};
            },
            [this] { openRecord(); });
}

void TogetherMode::openRecord()
{
    if (m_study.isOn())
        m_analyse.opener().openGame(m_study.model().shared()->id(), [this] { followFriend(); });
}

bool TogetherMode::isOnBoard() const
{
    return m_study.isOn() && m_analyse.model().shared() == m_study.model().shared();
}

void TogetherMode::followBoard()
{
    if (!isOnBoard())
        m_wasOnBoard = false;
    else if (m_wasOnBoard)
        m_study.goTo(m_analyse.model().currentNode());
    else
        // A tab that comes to the front joins the friend, and does not drag them to where it stood.
        QMetaObject::invokeMethod(this, &TogetherMode::followFriend, Qt::QueuedConnection);
    showCard();
}

/// The friend's record gets every move, and the friend may build on any.
void TogetherMode::keepEveryMove()
{
    if (!isOnBoard())
        return;
    m_analyse.tabs().editor().keepTried();
    if (m_analyse.document().isBrowsing()) {
        m_analyse.document().setBrowsing(false);
        messages().say(tr("On a shared board, every move is kept."));
    }
}

void TogetherMode::followFriend()
{
    keepEveryMove();
    // A comment that is being typed stays with its move. The board follows once the field is left.
    const auto* field = qobject_cast<QPlainTextEdit*>(window().focusWidget());
    m_wasOnBoard = isOnBoard() && (!field || field->isReadOnly());
    if (m_wasOnBoard)
        m_analyse.model().goTo(m_study.model().currentNode());
    showCard();
}

void TogetherMode::makeCard()
{
    m_card = new Card(m_analyse.side().widget());
    m_status = plainLabel(m_card);
    m_status->setObjectName("togetherStatus");
    m_chat = new ChatPanel(net::NetworkGame::maxChatLength, m_card);
    m_chat->setFixedHeight(m_chat->fontMetrics().lineSpacing() * 6);
    m_return = sideButton(m_card);
    m_stop = actionButton(shell().action(Command::StopTogether), m_card);
    auto* row = new QHBoxLayout;
    row->addWidget(m_status, 1);
    row->addWidget(m_return);
    row->addWidget(m_stop);
    m_card->column().addLayout(row);
    m_card->column().addWidget(m_chat);
    m_analyse.side().addCard(m_card);
    connect(m_return, &QPushButton::clicked, this, &TogetherMode::openRecord);
    for (const QPushButton* button : {m_return, m_stop})
        connect(button, &QPushButton::released, &m_analyse, &Place::takeFocus);
    connect(m_chat, &ChatPanel::entered, &m_network, &net::NetworkGame::say);
    connect(&m_network, &net::NetworkGame::chatted, m_chat, &ChatPanel::addLine);
}

void TogetherMode::showCard()
{
    if (!m_card)
        return;
    shell().refresh();
    m_card->setVisible(m_study.isOn());
    m_chat->setConnected(m_network.state() == net::NetworkGame::State::Connected);
    m_return->setVisible(!isOnBoard());
    m_return->setText(tr("Rejoin"));
    setButtonText(m_stop, tr("Stop"));
    if (!m_study.isPossible())
        m_status->setText(net::NetworkWording::status(m_network));
    else
        m_status->setText(
            (isOnBoard() ? tr("You share this board with %1.") : tr("%1 does not see this tab."))
                .arg(m_network.peerName()));
}

} // namespace wuzi
