import type { ChapterWords } from './card-words';

export const CARRYING: ChapterWords = {
  title: 'Carrying',
  pages: [
    {
      id: 'how-to-move-a-wardrobe',
      title: 'How to Move a Wardrobe',
      excerpt: 'Most of lifting is falling, supervised.',
      fullText: `Take out the drawers. Take off your ring. It came up those stairs, so it will go down them, unless it was built in the room, which you will learn at the turn. The one underneath has the weight and the one on top has the opinions. Do not say left, as there are two of those. When it sticks, and everyone begins explaining, put your cheek against it and feel which way it would like to fall, and let it, slowly, all the way to the street. Most of lifting is falling, supervised.
— Zofia Brandt`,
      abilityNames: {},
    },
    {
      id: 'hand-to-hand',
      title: 'Hand to Hand',
      excerpt: 'We sent up 5,140 and 5,163 arrived.',
      fullText: `The Board offered a van for the library, in June. So on Saturday we stood in a line from the old door to the new, four hundred of us with the diggers and some people from Vinegar Court, and passed it up the hill in order. It should have taken three hours. But you cannot hand a person a book without their looking to see what it is. There was a bad blockage at Travel. By dusk the whole line was sitting down in the bracken, quite silent. We sent up 5,140 and 5,163 arrived.
— Una Imrie`,
      abilityNames: { emotionalGrowth: 'Pass It Along', drawCard: 'Next Volume' },
    },
    {
      id: 'the-bonfire',
      title: 'The Bonfire',
      excerpt: 'I have kept the toasting fork.',
      fullText: `The Hall has thirty rooms and the bungalow has four. I began by choosing what to keep, and was ill. Then I tried choosing what to burn, and have seldom felt better. Up went the stuffed pike. Up went my great-uncle, in oils, who never liked me, and eleven volumes of my own diary, in which I see that it was often wet. I had always understood that I was looking after these things for someone. I stood there with my eyebrows gone and could not think who. I have kept the toasting fork.
— Col. H. Lisle (retd)`,
      abilityNames: { emotionalGrowth: 'Travelling Light' },
      reflectionQuestion: 'What are you looking after for nobody?',
      quickAnswers: ['A box I never open', 'An old ambition', 'A family opinion'],
    },
    {
      id: 'bright-squares',
      title: 'Bright Squares',
      excerpt: 'Arthur said, were we those people? I said we must still be, behind something.',
      fullText: `When we took the pictures down, there was the wallpaper as we chose it. I had been thinking of it for years as a sort of porridge colour. But it has parrots. Scarlet and peacock blue, with great vulgar roses, a patch of them behind every photograph, as loud as the day Arthur hung it with his sleeves rolled and paste in his hair. We stood and stared. It must have gone a little each day while we were looking straight at it. Arthur said, were we those people? I said we must still be, behind something.
— Hilda Marsh`,
      abilityNames: {},
    },
    {
      id: 'the-bishop-is-translated',
      title: 'The Bishop Is Translated',
      excerpt: 'At the top I lifted the cloth, and he had risen.',
      fullText: `That is the proper word for moving a bishop; the minister says so. He has never been out of doors. I baked the last batch at three, raked out the oven, and put my hand on the bricks, which have not been cold since my grandmother’s time and will take till Thursday. Then I buttoned the crock inside my coat and walked up the hill in the dark with it working against my stomach. Two people congratulated me. At the top I lifted the cloth, and he had risen.
— Mags Oduya`,
      abilityNames: { emotionalGrowth: 'Kept Warm' },
    },
    {
      id: 'pantoum-of-the-keys',
      title: 'Pantoum of the Keys',
      excerpt: 'We were told to leave them open, but we locked them.',
      fullText: `We were told to leave them open, but we locked them.
It’s only what you do when you go out.
We had wound the clocks, the cradles, we had rocked them.
We took a last unhurried look about.

It’s only what you do when you go out:
you pat your coat, you listen for the cat.
We took a last unhurried look about.
We put the key, as always, by the mat.

You pat your coat. You listen for the cat.
We had wound the clocks. The cradles, we had rocked them.
We put the key, as always, by the mat.
We were told to leave them open, but we locked them.`,
      abilityNames: {},
    },
    {
      id: 'leaving-it-nice',
      title: 'Leaving It Nice',
      excerpt: 'Not one of us said a thing about it.',
      fullText: `The demolition men come Monday, so on Sunday I did the floor. Our Bet said, Mam, it is going to be at the bottom of a lake, it is going to be the most washed floor in England. I said, lift your feet. I did behind where the dresser was. I did the step, and the brass, and then I went out backwards on my knees, the way you do, so as not to leave a mark. All down the street there were women coming out of their doors backwards. Not one of us said a thing about it.
— Nan Quill`,
      abilityNames: { emotionalGrowth: 'Into the Corners' },
      reflectionQuestion: 'What do you do properly even when no one will ever know?',
      quickAnswers: ['Make the bed', 'The hidden part of a job', 'Keep my word'],
    },
    {
      id: 'the-9-15',
      title: 'The 9.15',
      excerpt: 'I have never seen the other side of that tree.',
      fullText: `Everyone else is going up and I’m going along. I have one case, an address, and a job putting the holes in something. I’d planned not to look back and had chosen a seat specially. But Dad came running beside the bus, Dad, running, and shoved a cocoa tin through the window, and shouted that it was no good to him and I was to spend it on something he wouldn’t understand. It’s full of notes. We’re past the quarry now. I have never seen the other side of that tree.
— Cass Garrity, by post`,
      abilityNames: { drawCard: 'Single, Please' },
    },
    {
      id: 'twenty-two-rungs',
      title: 'Twenty-Two Rungs',
      excerpt: 'I said, oh, anywhere. It’s only a ladder.',
      fullText: `A ladder that long cannot be carried up Sheep Lane by one man. I mention this as a matter of engineering. I had been standing by it for some time when the back end rose. I did not look round. It is a mile and a quarter, and you have to keep step or it bounces, and I had forgotten that he has a short left leg, and then I found my own leg had not forgotten. At the top a voice said, where do you want it? I said, oh, anywhere. It’s only a ladder. We were both very shocked.
— Wilmot Tarrant`,
      abilityNames: { healingAura: 'One at Each End' },
    },
    {
      id: 'seven-minutes-past',
      title: 'Seven Minutes Past',
      excerpt: 'She said, Idris, is there a question in this, and there was.',
      fullText: `My last duty was to certify the valley empty at noon. At noon by my watch it contained Miss Oduya, who had come back for a tea towel, and Mr Crake, who showed me his own watch and went to stand a little way off. I was therefore in a place that had officially ceased to exist, for seven minutes that were not on any record. It seemed to me that a man might say anything. I used six of them on the background. She said, Idris, is there a question in this, and there was.
— Idris Fenn`,
      abilityNames: { emotionalGrowth: 'Asked and Answered', gainWisdom: 'Local Time' },
      reflectionQuestion: 'Given seven minutes off the record, what would you say?',
      quickAnswers: ['I love you', 'I was wrong', 'I want something else'],
    },
    {
      id: 'amendment-carried',
      title: 'Amendment Carried',
      excerpt: 'She is the only one of us who can say she never took a step.',
      fullText: `The goat would not leave. She was led up on the Monday and was back on the bridge by tea. She was driven up on the Tuesday and passed the van coming down. The Board served her with a notice, which she accepted. In the end six men bore her up the hill on the vestry door, standing, facing backwards, chewing, while the band, who happened to be by, played something slow. People took off their hats. She is the only one of us who can say she never took a step.
— Lorna Dunnock`,
      abilityNames: { emotionalGrowth: 'Standing Her Ground' },
    },
  ],
};
