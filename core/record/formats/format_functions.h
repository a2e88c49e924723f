#pragma once

#include "core/record/formats.h"
#include "core/record/formats/reader.h"

namespace wuzi {

// What each format gives to the table in formats.cpp. Writers get games that previewWrite() has accepted.

/// RenLib's two formats know no other board.
inline constexpr int renlibBoardSize = 15;

/// In SGF, a rule that was only assumed, unless it is the one that a reader assumes anyway.
inline constexpr const char* assumedRuleProperty = "WZGUESS";

QByteArray declaredSgfEncoding(const QByteArray& bytes);
bool beginsSgf(QStringView text);
void readSgfText(const QString& text, Reader& reader);
QByteArray writeSgfGames(const Games& games, const WriteOptions& options);

bool hasRenlibHeader(const QByteArray& bytes);
void readRenlib(const QByteArray& bytes, Reader& reader);
QByteArray writeRenlib(const Games& games, const WriteOptions& options);

void readPos(const QByteArray& bytes, Reader& reader);
QByteArray writePos(const Games& games, const WriteOptions& options);

/// Whether a .psq file can hold this name as it is.
bool fitsPsq(const QString& name);
bool beginsPsq(QStringView text);
void readPsq(const QString& text, Reader& reader);
QByteArray writePsq(const Games& games, const WriteOptions& options);

bool beginsSav(QStringView text);
void readSav(const QString& text, Reader& reader);
QByteArray writeSav(const Games& games, const WriteOptions& options);

/// Whether these games, written a line each, would be read as one game with a move on each line.
bool readAsOneGame(const Games& games);
bool beginsPositions(QStringView text);
void readPositions(const QString& text, Reader& reader);
QByteArray writePositions(const Games& games, const WriteOptions& options);

/// Empty unless an XML declaration names one.
QByteArray declaredXmlEncoding(const QByteArray& bytes);
bool beginsRif(QStringView text);
void readRif(const QString& text, Reader& reader);

bool beginsPlayOk(QStringView text);
bool beginsMoveList(QStringView text);
/// A numbered move list is PlayOK's text without the tags.
void readPlayOk(const QString& text, Reader& reader);

/// The records of China's computer game competitions: {[C5][team][team][result]…;B(H,8);W(J,9)}
bool beginsC5(QStringView text);
void readC5(const QString& text, Reader& reader);

/// Links to Gomocalc and RenjuPortal. Only the link's own text is read; nothing is fetched.
bool beginsLinks(QStringView text);
void readLinks(const QString& text, Reader& reader);

/// The JSON problem sets of lfz084/renju.
bool beginsProblemSet(QStringView text);
void readProblemSet(const QString& text, Reader& reader);

bool beginsOpenings(QStringView text);
void readOpenings(const QString& text, Reader& reader);

} // namespace wuzi
