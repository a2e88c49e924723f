#include "ui/window/library_book.h"

#include "core/play/computer_player.h"

namespace wuzi {

LibraryBook::LibraryBook(BoardPlace& play, PlaySession& session, BoardPlace& analyse)
    : PlayFeature(play, session), m_analyse(analyse)
{
    const auto isOn = [this] { return !m_name.isEmpty(); };
    const auto text = [this, isOn] {
        return isOn() ? tr("The &computer plays from “%1”").arg(m_name.simplified().replace(u'&', "&&"))
                      : QString();
    };
    shell().bind(Command::UseLibrary,
                 {.run = [this, isOn] { isOn() ? stop() : start(); },
                  .isPossible =
                      [this, isOn] {
                          return isOn() ||
                                 m_analyse.model().record().tree.firstChild(NodeId::Root) != NodeId::None;
                      },
                  .isChecked = isOn,
                  .text = text},
                 &analyse, nullptr);
    connect(&table(), &Table::bookMovePlayed, this, &LibraryBook::noteBookMove);
}

void LibraryBook::start()
{
    m_name = m_analyse.fileName();
    m_indexing.start(
        [library = m_analyse.model().record()](const Progress& goesOn) {
            return OpeningBook{library, PositionIndex(library, [&] { return goesOn(0); })};
        },
        [this](OpeningBook book) {
            table().setBook(
                {[book = std::move(book)](const Position& position) { return book.choose(position); },
                 watchablePace});
            messages().say(tr("The computer will take its moves from “%1”. Start a game, or play from here.")
                               .arg(m_name));
        });
    messages().showProgress(m_indexing, tr("Preparing “%1” for the computer…").arg(m_name),
                            [this] { stop(); });
}

void LibraryBook::stop()
{
    m_indexing.cancel();
    m_name.clear();
    table().setBook({});
    messages().say(tr("The computer finds its own moves."));
    shell().refresh();
}

void LibraryBook::noteBookMove()
{
    const QString note = tr("From the library “%1”.").arg(m_name);
    if (model().record().tree.value(model().currentNode(), "C").isEmpty()) {
        model().edit([&](GameRecord& record) {
            record.tree.setValue(model().currentNode(), "C", note);
            return model().currentNode();
        });
    }
    place().say(tr("%1 %2", "two sentences").arg(place().remark(), note));
}

} // namespace wuzi
